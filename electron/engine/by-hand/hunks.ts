import { diffArrays } from 'diff';
import type { Quote } from '@shared/plan';
import { matchesOf } from '../desk/citations';
import { type LineEdit, type Page, shownOf, type Stretch } from '../desk/desk';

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

/** Extends each hunk by unchanged lines while `isTooNarrow`, and joins hunks that meet. */
function widened(hunks: Hunk[], lineCount: number, isTooNarrow: (hunk: Hunk) => boolean): Hunk[] {
  const [done, waiting]: [Hunk[], Hunk[]] = [[], hunks.toReversed()];
  for (let hunk = waiting.pop(); hunk; hunk = waiting.pop()) {
    const [above, below] = [done.at(-1), waiting.at(-1)];
    const { from, to, newFrom, newTo } = hunk;
    if (!isTooNarrow(hunk) || (from === 0 && to === lineCount && !above && !below)) done.push(hunk);
    else if (from > (above?.to ?? 0)) waiting.push({ ...hunk, from: from - 1, newFrom: newFrom - 1 });
    else if (to < (below?.from ?? lineCount)) waiting.push({ ...hunk, to: to + 1, newTo: newTo + 1 });
    else if (below) Object.assign(below, { from, newFrom });
    else waiting.push({ ...hunk, ...done.pop(), to, newTo });
  }
  return done;
}

/**
 * Reduces an edit to the lines that it changes, so that it stays valid if the agent changes the others. Each run of
 * lines is widened until its text is unique in the file. Undefined when the agent has rewritten one of them.
 */
export function editsOf(page: Page, shown: Quote, text: string): LineEdit[] | undefined {
  const [before, after] = [shown.text.split('\n'), text.split('\n')];
  const isInPlace = shownOf(page.stretch(shown.line, shown.endLine)) === shown.text;
  const found = ({ from, to }: Hunk): Stretch[] => matchesOf(page, before.slice(from, to).join('\n'));
  const wordsOf = ({ newFrom, newTo }: Hunk): string => after.slice(newFrom, newTo).join('\n');
  // One blank line as the new text would read as no text at all.
  const isBlank = (hunk: Hunk): boolean => hunk.newTo > hunk.newFrom && wordsOf(hunk) === '';
  const hunks = widened(
    hunksBetween(before, after),
    before.length,
    (hunk) => hunk.from === hunk.to || isBlank(hunk) || found(hunk).length > 1,
  );
  const edits = hunks.flatMap((hunk): LineEdit | [] => {
    const [only, other] = found(hunk);
    const at = isInPlace ? page.stretch(shown.line + hunk.from, shown.line + hunk.to - 1) : other ? undefined : only;
    return at ? { at, text: wordsOf(hunk) } : [];
  });
  return edits.length === hunks.length ? edits : undefined;
}
