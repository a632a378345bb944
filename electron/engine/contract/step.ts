import type { Proposal } from '@shared/plan';
import type { Operation } from '../tree/operations';
import type { Tree } from '../tree/tree';
import type { Draft } from './draft';

export interface Step {
  proposal: Proposal;
  /** With the person's edit, if there is one. */
  draft: Draft;
  /** The operations as the rule gave them. */
  unedited: Operation[];
  /** What a rejection is remembered by. A derived proposal keeps its id, so its content counts too. */
  digest: string;
  /** Whether what it writes holds the time of the run, which its digest leaves out. */
  isStamped: boolean;
  /** The tree that its rule saw. */
  before: Tree;
  taken: boolean;
}
