import type { BudgetChoice } from '@shared/budget';
import type { Movable } from '../contract/files';
import type { Statement } from '../documents/types';
import type { Tree } from '../tree/tree';
import { codeBlocksIn } from './code-blocks';
import type { RuleContext } from '../contract/types';

/** What a choice is remembered by. */
type Mark = Pick<Statement, 'key' | 'start' | 'line'>;

export function marksOf({ statements, code }: Pick<Movable, 'statements' | 'code'>): Mark[] {
  return code ? [code] : statements;
}

export function marksIn(tree: Tree, path: string): Mark[] {
  return [...tree.document(path).statements, ...codeBlocksIn(tree, path)];
}

export const CHOSEN_REASON =
  'You chose these lines on the Budget screen. They move word for word, and a pointer leads to them.';

/** The note under which a person's choice for a statement or code block on disk is remembered. */
export function choiceNote(path: string, { key }: Mark): string {
  return `budget:${path}:${key}`;
}

/** What a person chose to demote from a file or keep in it. A choice follows its line through the rules' edits. */
export class DemotionChoices {
  private readonly byStart = new Map<number, { note: string; choice: string }>();

  constructor(context: RuleContext, path: string) {
    const revisions = context.tree.files.get(path)?.revisions ?? [];
    const now = new Map(marksIn(context.tree, path).map(({ key, start }) => [key, start]));
    for (const mark of marksIn(context.disk, path)) {
      const note = choiceNote(path, mark);
      const choice = context.recall(note);
      if (!choice) continue;
      const followed = revisions.reduce<number | null>(
        (at, revision) => (at === null ? null : revision.forward(at)),
        mark.start,
      );
      const start = followed ?? now.get(mark.key);
      if (start !== undefined) this.byStart.set(start, { note, choice });
    }
  }

  /** Keeping any part keeps the whole. Lines that have joined a passage since it was chosen were not chosen. */
  of(movable: Pick<Movable, 'statements' | 'code'>): BudgetChoice | null {
    const choices = marksOf(movable).map(({ start }) => this.byStart.get(start)?.choice);
    if (choices.includes('keep')) return 'keep';
    return choices.length > 0 && choices.every((choice) => choice === 'demote') ? 'demote' : null;
  }

  demoted<T extends Movable>(all: T[]): T[] {
    return all.filter((each) => this.of(each) === 'demote');
  }

  notKept<T extends Movable>(all: T[]): T[] {
    return all.filter((each) => this.of(each) !== 'keep');
  }

  /** For a proposal's identity, so that an approval covers one set of choices only. */
  identity(chosen: Movable[]): string[] {
    return chosen.flatMap(marksOf).flatMap(({ start }) => this.byStart.get(start)?.note ?? []);
  }
}
