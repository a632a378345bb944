import type { Answer } from '@shared/decisions';
import type { Contradiction as Row } from '@shared/plan';
import type { Contradiction } from '../judgement/types';
import type { Draft } from './draft';
import type { RuleContext } from './types';

/** A contradiction that the table lists, with its row there. */
export interface ListedContradiction {
  row: Row;
  /** What the rules made of it. A reader's row has none. */
  judged?: Contradiction;
  /** The proposal that carries out an answer, if that changes anything. */
  correction(answer: Answer, context: RuleContext): Draft | undefined;
  /** For each line that an answer goes against, whether it can be edited. */
  overrules(answer: Answer): boolean[];
  /** The ledger's key for an answer that leaves lines which still disagree. */
  answerKey(answer: Answer): string;
}
