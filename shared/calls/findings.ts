import { z } from 'zod';
import { root, takes } from './types';

const findings = z.array(
  z.object({ kind: z.string(), path: z.string(), line: z.number(), message: z.string(), id: z.string().optional() }),
);

export const findingsCalls = {
  /** For each finding of the latest scan, whether it is dismissed. */
  dismissedFindings: takes(z.object({ root, findings })).returns<boolean[]>(),
  /** A dismissal lasts until the finding's message or the text of its line changes. */
  dismissFindings: takes(z.object({ root, findings, dismissed: z.boolean() }))
    .writes()
    .returns<null>(),
};
