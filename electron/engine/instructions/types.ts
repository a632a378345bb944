import type { StartFile } from '@shared/budget';
import { nameOf } from '../tree/paths';
import type { Import } from './imports';

/** A file of instructions that the agent's software knows of, in the root or elsewhere. */
export interface InstructionFile extends Omit<StartFile, 'role'> {
  /** It is the person's own, and loads in every project. */
  isGlobal: boolean;
  /** What it imports and the agent drops without a word. */
  missing: Import[];
}

/** A file that says who the agent is. Nothing in Winnow changes one. */
export function isSelf(path: string): boolean {
  return /^(?:soul|identity|rules)\.md$/i.test(nameOf(path));
}
