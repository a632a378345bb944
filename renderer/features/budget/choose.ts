import type { BudgetChoice, MovablePassage } from '@shared/budget';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { replan } from '../../state/watching';
import { currentRoot } from '../../state/workspace';

/** A null choice takes it back. */
export function choose(path: string, passages: MovablePassage[], choice: BudgetChoice | null): void {
  call('chooseDemotion', { root: currentRoot(), path, passages: passages.map(({ id }) => id), choice })
    .then(replan)
    .catch(notifyError);
}
