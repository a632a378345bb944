import type { BudgetChoice, LoadedFileView, MovablePassage } from '@shared/budget';
import { useMemo, useState } from 'react';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { addToTaken, decisionsSent } from '../../state/review';
import { replan } from '../../state/watching';
import { currentRoot } from '../../state/workspace';
import { approveAgain, approvedMoves } from './approvals';

/** By passage. Null is no choice. */
type Choices = ReadonlyMap<string, BudgetChoice | null>;

/** A null choice takes it back. */
export type Choose = (passages: MovablePassage[], choice: BudgetChoice | null) => void;

/** The file's passages with the choices that are on their way to the plan, which can take seconds to follow. */
export function useChoices(file: LoadedFileView): { passages: MovablePassage[]; choose: Choose; isPlanning: boolean } {
  const [awaited, setAwaited] = useState<Choices>(new Map());
  const [underWay, setUnderWay] = useState(0);
  const [seen, setSeen] = useState(file);
  if (seen !== file) {
    setSeen(file);
    const open = file.passages.filter(({ id, choice }) => awaited.has(id) && awaited.get(id) !== choice);
    setAwaited(new Map(open.map(({ id }) => [id, awaited.get(id) ?? null])));
  }
  const passages = useMemo(() => file.passages.map((each) => withChoice(each, awaited)), [file, awaited]);
  const show = (choices: Choices): void => setAwaited((earlier) => new Map([...earlier, ...choices]));
  const counted = (work: Promise<void>): Promise<void> => {
    setUnderWay((count) => count + 1);
    return work.finally(() => setUnderWay((count) => count - 1));
  };

  const choose: Choose = (chosen, choice) => {
    const root = currentRoot();
    const changing = chosen.filter((each) => each.choice !== choice);
    if (changing.length === 0) return;
    const before: Choices = new Map(changing.map((each) => [each.id, each.choice]));
    const after: Choices = new Map(changing.map(({ id }) => [id, choice]));
    const approved = approvedMoves();
    show(after);
    const done = counted(store(root, file.path, after));
    done.catch((error: unknown) => {
      show(before);
      notifyError(error);
    });
    addToTaken(null, done, () =>
      counted(store(root, file.path, before, () => show(before)).then(() => approveAgain(root, approved))),
    );
  };
  return { passages, choose, isPlanning: underWay > 0 };
}

/** A passage that was just demoted is taken to move, by a proposal that has no id yet. */
function withChoice(passage: MovablePassage, awaited: Choices): MovablePassage {
  const choice = awaited.get(passage.id);
  if (choice === undefined || choice === passage.choice) return passage;
  return { ...passage, choice, movedBy: choice === 'demote' ? (passage.movedBy ?? 'awaited') : null };
}

async function store(root: string, path: string, choices: Choices, onStored?: () => void): Promise<void> {
  await decisionsSent();
  for (const choice of new Set(choices.values())) {
    const passages = [...choices.keys()].filter((id) => choices.get(id) === choice);
    await call('chooseDemotion', { root, path, passages, choice });
  }
  onStored?.();
  await replan();
}
