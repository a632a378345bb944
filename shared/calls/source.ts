import { z } from 'zod';
import { reveal, root, takes } from './types';

export interface SourceFile {
  /** Numbered as on disk, also where a secret of several lines is masked. */
  lines: string[];
  hasSecrets: boolean;
}

export const sourceCalls = {
  /** One file of the root, as the latest scan read it. */
  readSource: takes(z.object({ root, path: z.string().min(1), reveal })).returns<SourceFile>(),
};
