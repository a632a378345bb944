import type { Destination } from '@shared/by-hand';
import type { QueuedChange } from '@shared/calls/memory';
import type { Place, Quote } from '@shared/plan';
import { create } from 'zustand';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { addToTaken, decisionsSent, showReview } from '../../state/review';
import { currentRoot, isOpen, useWorkspace } from '../../state/workspace';

/** The action that waits for the person's words, above whatever asked for it. */
export const useAsking = create<{ asking: { edit: Quote } | { move: Place[] } | null }>(() => ({ asking: null }));

useWorkspace.subscribe(({ overview }) => {
  if (!overview) stopAsking();
});

export function stopAsking(): void {
  useAsking.setState({ asking: null });
}

export async function takeChangeBack(root: string, id: string): Promise<void> {
  const review = await call('decide', { root, verdicts: { [id]: 'reject' } });
  if (isOpen(root)) showReview(review);
}

/** Rejects with why the change was refused. */
async function queue(root: string, request: () => Promise<QueuedChange>): Promise<void> {
  const queued = decisionsSent().then(request);
  addToTaken(null, queued, ({ id }) => takeChangeBack(root, id));
  const { review } = await queued;
  if (isOpen(root)) showReview(review);
}

/** Places often carry their text, or more, which the engine has no use for. */
export function bare(places: Place[]): Place[] {
  return places.map(({ path, line, endLine }) => ({ path, line, endLine }));
}

export function changeMemory(action: 'remove' | 'finish', places: Place[]): Promise<void> {
  const root = currentRoot();
  return queue(root, () => call('changeLines', { root, action, places: bare(places) })).catch(notifyError);
}

export function moveLines(places: Place[], to: Destination): Promise<void> {
  const root = currentRoot();
  return queue(root, () => call('changeLines', { root, action: 'move', places: bare(places), to }));
}

export function editLines(root: string, shown: Quote, text: string): Promise<void> {
  return queue(root, () => call('editLines', { root, shown, text }));
}

export function startEditing(place: Place): void {
  call('readLines', { root: currentRoot(), place }).then(
    (edit) => useAsking.setState({ asking: { edit } }),
    notifyError,
  );
}
