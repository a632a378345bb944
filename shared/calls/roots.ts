import { z } from 'zod';
import { type Agents, type AgentStatus, backlogSchema } from '../agents';
import { LAYOUT_NAMES } from '../plan';
import type { RootOverview, Sample } from '../review';
import { root, takes } from './types';

export const rootCalls = {
  listSamples: takes(z.object({})).returns<Sample[]>(),
  /** Makes a scratch copy of a sample, and opens it. */
  openSample: takes(z.object({ layout: z.enum(LAYOUT_NAMES) }))
    .writes()
    .returns<RootOverview>(),
  /** Roots that were opened before, and those in the usual places. */
  listRoots: takes(z.object({})).returns<Agents>(),
  /** Takes a root off the list, or puts it back. Its files and its history stay. */
  forgetRoot: takes(z.object({ root, forgotten: z.boolean() }))
    .writes()
    .returns<null>(),
  /** A root's figures, without judging it. Rejects with `halted` as `openRoot` does. */
  agentStatus: takes(z.object({ root })).returns<AgentStatus>(),
  /** Keeps what is waiting, for `agentStatus`. */
  noteBacklog: takes(backlogSchema.extend({ root })).writes().returns<null>(),
  /** Rejects with `halted` when the folder is not one maintainable root. */
  openRoot: takes(z.object({ root })).writes().returns<RootOverview>(),
};
