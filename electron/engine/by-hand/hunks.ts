import { diffArrays } from 'diff';
import type { Quote } from '@shared/plan';
import { matchesOf } from '../reader/citations';
import { type Page, shownOf } from '../reader/desk';
import type { LineEdit } from '../reader/types';

/** Lines `from` to `to` of the old text become those of the new, counted from 0 and without the end. */
interface Hunk {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

function hunksBetween(before: string[], after: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [old, fresh] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after)) {
    const last = hunks.at(-1);
    const hunk = last?.to === old && last.newTo === fresh ? last : { from: old, to: old, newFrom: fresh, newTo: fresh };
    if (!added) old += count;
    if (!removed) fresh += count;
    if (!added && !removed) continue;
    Object.assign(hunk, { to: old, newTo: fresh });
    if (hunk !== last) hunks.push(hunk);
  }
  return hunks;
}

/**
 * An edit as the few lines that it changes, so that what the agent writes in the others voids nothing. Each takes in
 * neighbours until its text is in the file only once. Undefined when the agent has rewritten one of them.
 */
export function editsOf(page: Page, shown: Quote, text: string): LineEdit[] | undefined {
  const [before, after] = [shown.text.split('\n'), text.split('\n')];
  const isInPlace = shownOf(page.stretch(shown.line, shown.endLine)) === shown.text;
  const hunks = hunksBetween(before, after);
  const edits = hunks.flatMap((hunk, index): LineEdit | [] => {
    // One line is left to the next hunk, which may have none of its own.
    const [floor, ceiling] = [hunks[index - 1]?.to ?? 0, (hunks[index + 1]?.from ?? before.length + 1) - 1];
    const found = (): LineEdit['at'][] => matchesOf(page, before.slice(hunk.from, hunk.to).join('\n'));
    const isBlank = (): boolean => hunk.newTo > hunk.newFrom && after.slice(hunk.newFrom, hunk.newTo).join('') === '';
    while (hunk.from === hunk.to || isBlank() || found().length > 1) {
      if (hunk.from > floor) Object.assign(hunk, { from: hunk.from - 1, newFrom: hunk.newFrom - 1 });
      else if (hunk.to < ceiling || (hunk.from === hunk.to && hunk.to < before.length))
        Object.assign(hunk, { to: hunk.to + 1, newTo: hunk.newTo + 1 });
      else break;
    }
    const [only, other] = found();
    const at = isInPlace ? page.stretch(shown.line + hunk.from, shown.line + hunk.to - 1) : other ? undefined : only;
    return at ? { at, text: after.slice(hunk.newFrom, hunk.newTo).join('\n') } : [];
  });
  return edits.length === hunks.length ? edits : undefined;
}
