import fs from 'node:fs';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import { planOptionsSchema } from '@shared/options';
import { ANALYSIS_LEVELS, LAYOUT_NAMES, type Plan } from '@shared/plan';
import { causeOf, codeOf } from '../../adapters/disk/causes';
import { decode } from '../../engine/documents/encoding';
import { isTimeZone } from '../../engine/documents/dates';
import type { Planner } from '../../engine/plan/planner';
import { digestOf, requestOf, type ScanRequest } from '../scan/scan';

/** Only ids and the way the plan was made are read back. No edit comes from the file, so editing it can add none. */
const savedPlanSchema = z.object({
  format: z.literal(1),
  root: z.string(),
  layout: z.enum(LAYOUT_NAMES),
  analysis: z.enum(ANALYSIS_LEVELS),
  now: z.iso.datetime(),
  proposals: z.array(z.object({ id: z.string(), risk: z.enum(['safe', 'review']), sure: z.boolean().optional() })),
  contradictions: z.array(z.object({ id: z.string(), others: z.array(z.unknown()).default([]) })),
  basis: z.object({
    digest: z.string(),
    options: planOptionsSchema,
    timeZone: z.string().refine(isTimeZone),
    reviewed: z.array(z.string()),
    consultation: z.hex().nullable().default(null),
    project: z.string().optional(),
  }),
});
export type SavedPlan = z.infer<typeof savedPlanSchema>;

/** The plan with what is needed to make it again. */
export function withBasis(plan: Plan, planner: Planner): Plan & Pick<SavedPlan, 'basis'> {
  const { options, timeZone, reviewed, consultation, project } = requestOf(planner);
  return {
    ...plan,
    basis: { digest: digestOf(planner.audit.situation.disk), options, timeZone, reviewed, consultation, project },
  };
}

export function requestIn({ now, layout, analysis, basis }: SavedPlan): ScanRequest {
  const { options, timeZone, reviewed, consultation, project } = basis;
  return { now: new Date(now), layout, analysis, options, timeZone, reviewed, consultation, project };
}

export function writePlanFile(file: string, plan: SavedPlan): void {
  try {
    fs.writeFileSync(file, `${JSON.stringify(plan, null, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    throw new WinnowError('failed', `The plan cannot be saved to ${file}: ${causeOf(error)}. Choose another place.`);
  }
}

export function readPlanFile(file: string): SavedPlan {
  try {
    const decoded = decode(fs.readFileSync(file));
    return savedPlanSchema.parse(JSON.parse('text' in decoded ? decoded.text : ''));
  } catch (error) {
    const cause = codeOf(error) ? causeOf(error) : 'it is not a plan that this Winnow saved';
    throw new WinnowError(
      'usage',
      `${file} cannot be read as a plan: ${cause}. Make one with "winnow plan ROOT --out FILE".`,
    );
  }
}
