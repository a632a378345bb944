import { z } from 'zod';
import type { Agents, AgentStatus } from '../agents';
import { backlogSchema } from '../last-scan';
import { LAYOUT_NAMES } from '../plan';
import type { Discovery, RootListing, RootOverview, Sample } from '../review';
import { root, takes, takesLocally } from './types';

/** The roots to go through, in place of the listed ones. */
export interface Among {
  among?: RootListing[];
}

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
  /** The folder's true path. It need not have a layout. */
  locateRoot: takesLocally<{ root: string }>().returns<string>(),
  /** As `listRoots`, with the forgotten ones among the others. */
  discoverRoots: takesLocally().returns<Discovery>(),
  /** Rejects with `halted` when one of the folders is no root. */
  namedRoots: takesLocally<{ folders: string[] }>().returns<RootListing[]>(),
  /** Puts them at the top of the list, in this order. */
  rememberRoots: takesLocally<{ roots: string[] }>().returns<null>(),
  /** The folders' true paths. Nothing is touched, not even to roll a run back. */
  truePaths: takesLocally<{ folders: string[] }>().returns<string[]>(),
};
