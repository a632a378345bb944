import type { Answer } from '@shared/decisions';
import type { Contradiction as Row } from '@shared/plan';
import type { Contradiction } from '../judgement/types';
import type { Draft } from './draft';
import type { RuleContext } from './types';

/** A contradiction that the table lists, with its row there. */
export interface ListedContradiction {
  row: Row;
  /** The contradiction as the rules found it. Unset when a reader found it. */
  judged?: Contradiction;
  /** The proposal that carries out an answer, if that changes anything. */
  correction(answer: Answer, context: RuleContext): Draft | undefined;
  /** One value for each line that an answer calls wrong: whether that line can be edited. */
  overrules(answer: Answer): boolean[];
  /** The ledger's key for an answer that leaves lines which still disagree. */
  answerKey(answer: Answer): string;
}
