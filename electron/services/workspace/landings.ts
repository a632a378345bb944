import type { AwaitedPatch } from '../../adapters/state/hand-overs';
import { where } from '../../engine/collections';
import { shows } from '../../engine/plan/landing';
import { textOf } from '../../engine/undo/whole';
import type { Workspace } from './workspace';

/** Once a patch is in the root, what its changes remember takes effect, and their approvals leave the queue. */
export async function noticeLandings(workspace: Workspace): Promise<void> {
  const { state, environment } = workspace;
  if (!state.awaitedPatches().some((patch) => hasLanded(workspace, patch))) return;
  await state.locked(() => {
    const awaited = state.awaitedPatches();
    const landed = awaited.filter((patch) => hasLanded(workspace, patch));
    if (landed.length === 0) return;
    const ids = new Set(landed.flatMap((patch) => patch.ids));
    const open = <T>(byId: Record<string, T> = {}): Record<string, T> => where(byId, (id) => !ids.has(id));
    const { verdicts, answers, edits, byHand } = state.decisions();
    state.updateLedger(landed.flatMap(({ remembered }) => remembered));
    state.saveDecisions({ verdicts: open(verdicts), answers: open(answers), edits: open(edits), byHand: open(byHand) });
    state.saveAwaitedPatches(awaited.filter((patch) => !landed.includes(patch)));
    environment.notify('The patch for the agent has landed: its changes are now in the memory files.');
  });
}

function hasLanded({ disk }: Workspace, { signs }: AwaitedPatch): boolean {
  try {
    return signs.every((sign) => {
      const bytes = disk.read(sign.path);
      return shows(sign, bytes && (textOf(bytes) ?? ''));
    });
  } catch {
    // The scan reports a file that cannot be read.
    return false;
  }
}
