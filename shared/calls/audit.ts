import { z } from 'zod';
import type { RootAudit, SearchResult } from '../audit';
import type { Among } from './roots';
import { root, takes } from './types';

export const auditCalls = {
  /** Plans a root apart from any open review, and counts what waits. Rejects only with `cancelled`. */
  auditRoot: takes(z.object({ root })).andLocally<{ now?: Date }>().returns<RootAudit>(),
  /** Cancels every audit that is under way. */
  stopAudit: takes(z.object({})).returns<null>(),
  /** The lines of every listed root that hold the text, at most `limit` of each. It cancels the search before it. */
  searchAgents: takes(z.object({ text: z.string().trim().min(1), limit: z.int().min(1).optional() }))
    .andLocally<Among>()
    .returns<SearchResult>(),
};
