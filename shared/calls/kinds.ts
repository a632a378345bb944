import { z } from 'zod';
import { type FileKind, TEXT_KINDS } from '../kinds';
import { root, takes } from './types';

export const kindCalls = {
  /** The kind of each file that is judged. */
  kinds: takes(z.object({ root })).returns<FileKind[]>(),
  /** Corrects the kind of a file, or of its section on that line. Null leaves it to the rules. The plan shows it after `replan`. */
  setKind: takes(
    z.object({ root, path: z.string().min(1), line: z.int().optional(), kind: z.enum(TEXT_KINDS).nullable() }),
  )
    .writes()
    .returns<null>(),
};
