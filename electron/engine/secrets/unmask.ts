import { groupBy } from '../collections';
import { MASK } from './secrets';

const BULLETS = /•{2,}/g;

/** What a mask is recognised by, surest first: its whole line, its line up to it, and the word before it. */
type Clues = [line: string, opening: string, word: string];

function cluesOf(text: string): Clues[] {
  return text.split('\n').flatMap((line) => {
    const pieces = line.split(MASK);
    return pieces.slice(0, -1).map((piece, index): Clues => {
      return [`${index} ${line}`, `${index} ${piece}`, piece.trimEnd().split(/\s/).at(-1) ?? ''];
    });
  });
}

/** What each mask stands for. Null unless there is just one way to read them. */
function hiddenValues(plain: string, masked: string): string[] | null {
  const [first = '', ...pieces] = masked.split(MASK);
  let at = first.length;
  const values = pieces.map((piece, index) => {
    const end = index === pieces.length - 1 ? plain.length - piece.length : plain.indexOf(piece, at + 1);
    const value = plain.slice(at, end);
    at = end + piece.length;
    return value;
  });
  const isAmbiguous = values.some((value, index) => index > 0 && value.includes(pieces[index - 1] ?? ''));
  return isAmbiguous ? null : values;
}

/**
 * Puts the secrets back into an edit of their masked text. Null when a mask is damaged or could stand for more than
 * one secret: a guess would write the wrong one.
 */
export function unmask(plain: string, masked: string, edited: string): string | null {
  const intact = new Set(masked.match(BULLETS));
  if (edited.match(BULLETS)?.some((run) => !intact.has(run))) return null;
  if (plain === masked || !edited.includes(MASK)) return edited;
  const values = hiddenValues(plain, masked);
  if (!values) return null;

  const known = cluesOf(masked).map((clues, index) => ({ clues, value: values[index] }));
  const byClue = [0, 1, 2].map((rank) => groupBy(known, ({ clues }) => clues[rank]));
  const kept = cluesOf(edited);
  const twins = groupBy(kept, ([line]) => line);
  const secrets = kept.map((clues) => {
    const [sameLine, alike] = [byClue[0]?.get(clues[0]), twins.get(clues[0])];
    // Lines that read the same once masked keep their order, as long as none came or went.
    if (alike && sameLine?.length === alike.length) return sameLine[alike.indexOf(clues)]?.value;
    const candidates = byClue.map((groups, rank) => groups.get(clues[rank])).find(Boolean) ?? [];
    return candidates.every(({ value }) => value === candidates[0]?.value) ? candidates[0]?.value : undefined;
  });
  if (secrets.includes(undefined)) return null;
  let next = 0;
  return edited.replaceAll(MASK, () => secrets[next++] ?? '');
}
