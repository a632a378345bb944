import type { BudgetChoice, MovablePassage } from '@shared/budget';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { scan, useReview } from '../../state/review';
import { currentRoot, isOpen } from '../../state/workspace';

let queue = Promise.resolve();

/** Stores a choice and plans again. Choices take turns, since a new scan would cancel the one before it. */
export function choose(path: string, passages: MovablePassage[], choice: BudgetChoice | null): void {
  const root = currentRoot();
  queue = queue
    .then(async () => {
      await call('chooseDemotion', { root, path, passages: passages.map(({ id }) => id), choice });
      if (isOpen(root)) await scan(useReview.getState().options);
    })
    .catch(notifyError);
}
