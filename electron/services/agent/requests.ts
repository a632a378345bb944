import { z } from 'zod';
import { CYCLE_TYPES } from '@shared/dream';
import { WinnowError } from '@shared/errors';

const agentId = z.string().min(1).max(1024).describe("The name of the agent's folder, as status lists it");
const ownAgentId = agentId
  .optional()
  .describe(
    'The whole path of your memory folder or workspace, or an id from status. Not needed if only one is served',
  );
const offset = z.int().min(0).default(0).describe('Where a list goes on: the "next" of the page before');
const limit = z.int().min(1).max(50).default(10).describe('The most items of each list');

/** Clients cut a tool's result, some at 10,000 tokens. */
const PAGE_BYTES = 39_000;

const PLAN_PARTS = ['proposals', 'contradictions', 'findings', 'insights'] as const;

/** All that an agent can ask, by REST or MCP. Unknown fields are refused, so a typo never passes for a default. */
export const REQUESTS = {
  status: z.strictObject({ agentId: agentId.optional(), offset, limit }),
  plan: z.strictObject({ agentId }),
  dream: z.strictObject({
    agentId,
    cycleType: z.enum(CYCLE_TYPES).default('full').describe('Which phases run'),
  }),
  readPlan: z.strictObject({
    planId: z.string().min(1).max(64).describe('As plan or dream gave it'),
    part: z.enum(PLAN_PARTS).default('proposals').describe('Which list of the plan to read'),
    offset,
    limit,
  }),
  contradictions: z.strictObject({ agentId, offset, limit }),
  cycles: z.strictObject({ agentId, offset, limit }),
  search: z.strictObject({ agentId, query: z.string().trim().min(1).max(500).describe('Words to look for'), limit }),
  readNext: z.strictObject({
    agentId: ownAgentId,
    tell: z.string().trim().max(2000).optional().describe('What the person says has changed, in their own words'),
    page: z.int().min(1).default(1).describe('Which page of the packet; page 1 begins the next packet'),
    pageBytes: z.int().min(2_000).max(1_000_000).default(PAGE_BYTES).describe('Lower it if replies reach you cut'),
  }),
  submitFindings: z.strictObject({
    agentId: ownAgentId,
    packet: z.string().nullish().describe('The id of the packet that this answers, which marks it read'),
    // Each is checked later, on its own, so that a bad one costs no other.
    findings: z.array(z.unknown()).describe('One object for each finding; an empty list if there is none'),
  }),
};

export type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;

/** An agent or a plan that does not exist. */
export class NotFound extends WinnowError {
  constructor(message: string) {
    super('usage', message);
  }
}

export function parsed<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'the request'}: ${message}`);
  throw new WinnowError('usage', `The request is not valid. ${problems.join('; ')}.`);
}
