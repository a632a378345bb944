import type { CommandId } from '@shared/commands';
import { useNavigation } from '../state/navigation';
import { offerOf, runCommand } from './handlers';
import { commandOf } from './keys';

export const IS_MAC = navigator.userAgent.includes('Macintosh');

const TAKES_TEXT =
  'input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable], .monaco-editor, [role=menu]';
/** Holding any other key down would decide row after row unseen. */
const REPEATING: CommandId[] = ['next', 'previous'];

/** A sheet may hold unsaved text or a write under way, so nothing acts behind it. */
export function isBehindSheet(id: CommandId): boolean {
  const open = document.querySelectorAll('.sheet, [role=alertdialog]').length;
  const leadsOn = id === 'combinedDiff' && open === 1 && useNavigation.getState().sheet === 'maintenance';
  return open > 0 && !leadsOn && !offerOf(id)?.inSheet;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || event.key === 'Process') return;
  const id = commandOf(event, IS_MAC);
  if (!id || isBehindSheet(id) || (event.repeat && !REPEATING.includes(id))) return;
  const isTyping = event.target instanceof Element && event.target.closest(TAKES_TEXT) !== null;
  if (isTyping && !event.ctrlKey && !event.metaKey) return;
  if (runCommand(id)) event.preventDefault();
}

/** Returns a function that stops listening. */
export function listenForKeys(): () => void {
  window.addEventListener('keydown', onKeyDown);
  return () => window.removeEventListener('keydown', onKeyDown);
}
