import { COMMON_ATTRIBUTES } from '../../text/lexicon';
import { cachedByText } from '../../text/cache';
import type { Context, Label } from './context';
import { keyOf, mentions, type Reading } from './readings';
import { totalWeight, type Token } from '../../text/tokens';

/** How the surroundings of two statements relate. */
export type Setting =
  /** The same subject, or each names the other's. */
  | 'same'
  /** Nothing says whether they speak of the same thing. */
  | 'open'
  /** Two topics side by side: sibling sections or files. */
  | 'parallel'
  /** Two things of a kind: people, projects, machines. */
  | 'rival';

/** The labels above one statement that the other neither has nor mentions. */
function foreignLabels(reading: Reading, other: Reading): Label[] {
  return reading.context.labels.filter(({ terms, from }) => {
    let known = 0;
    for (const term of terms) if (mentions(other, term)) known++;
    // A title may be mentioned in part, unless the other's own label is its twin: "Kiln 1" and "Kiln 2".
    const hasTwin = (): boolean =>
      other.context.labels.some((label) => label.from === from && label.terms.some((term) => terms.includes(term)));
    return known < terms.length && (known * 2 < terms.length || hasTwin());
  });
}

const folderOf = cachedByText((path) => path.replace(/\/readme\.md$/i, '').replace(/[^/]*$/, ''));

const folderNotedBy = cachedByText((path) => /^(.*\/)readme\.md$/i.exec(path)?.[1] ?? null);

function isIn(path: string, folderNote: string): boolean {
  const folder = folderNotedBy(folderNote);
  return folder !== null && path.startsWith(folder) && !path.includes('/', folder.length);
}

/** "Staging server" and "Demo server" are two of a kind. "Release process" and "Release freeze" are on one subject. */
function nameOneKind(a: Label, b: Label): boolean {
  return a.terms.at(-1) === b.terms.at(-1) || [a, b].every(({ terms }) => terms.some((term) => /\d|^.$/u.test(term)));
}

function followOneForm(a: Context, b: Context): boolean {
  let shared = 0;
  for (const opening of a.openings) if (b.openings.has(opening)) shared++;
  return shared >= 3 || (shared === 2 && Math.min(a.openings.size, b.openings.size) <= 4);
}

export function settingOf(a: Reading, b: Reading): Setting {
  if (a.context === b.context) return 'same';
  const [ofA, ofB] = [foreignLabels(a, b), foreignLabels(b, a)];
  if (ofA.length === 0 && ofB.length === 0) return 'same';
  const inBoth = (test: (label: Label) => boolean): boolean => ofA.some(test) && ofB.some(test);
  const [fileA, fileB] = [a.context.file, b.context.file];
  const siblings = folderOf(fileA.path) === folderOf(fileB.path) && inBoth((label) => label.from === 'file');
  // The files in a project's own folder are all about that project.
  const housed = isIn(fileA.path, fileB.path) || isIn(fileB.path, fileA.path);
  const twins = ofA.some((x) =>
    ofB.some(
      (y) =>
        x.from === y.from &&
        (x.from !== 'file' || (!housed && nameOneKind(x, y))) &&
        !x.dated &&
        !y.dated &&
        x.terms.length <= 4 &&
        x.terms.some((term) => y.terms.includes(term) && !/^.$/u.test(term)),
    ),
  );
  if (twins || inBoth((label) => label.from === 'parent') || (siblings && a.context.entity && b.context.entity))
    return 'rival';
  if (siblings || (fileA === fileB && inBoth((label) => label.from === 'heading' && !label.dated)))
    return (siblings || inBoth((label) => !label.general)) && followOneForm(a.context, b.context)
      ? 'rival'
      : 'parallel';
  // One names the very thing that the other stands under.
  const names = (x: Reading, foreign: Label[]): boolean => {
    const innermost = x.context.labels.findLast((label) => label.terms.length > 0);
    return innermost !== undefined && !foreign.includes(innermost);
  };
  if (names(a, ofA) || names(b, ofB)) return 'same';
  return [...ofA, ...ofB].some((label) => label.from === 'parent') ? 'parallel' : 'open';
}

/** Each stands under a subject that the other knows nothing of, so a key that they share may be a field of two things. */
export function underOwnSubjects(a: Reading, b: Reading): boolean {
  const own = (x: Reading, y: Reading): Label | undefined =>
    foreignLabels(x, y).findLast((label) => x.longTerm && !label.dated);
  const ofA = own(a, b);
  return ofA !== undefined && ofA.from === own(b, a)?.from && settingOf(a, b) !== 'same';
}

/** A field recurs, once for each thing that has it. A key that two files use under broad headings, and no other does, is one fact. */
export function mayBeField(a: Reading, b: Reading): boolean {
  if (!underOwnSubjects(a, b)) return false;
  const isBroad = (x: Reading, y: Reading): boolean => foreignLabels(x, y).at(-1)?.general === true;
  const isRare = ({ claims, census }: Reading): boolean =>
    (census.get(keyOf(claims)) ?? 0) <= 2 && totalWeight(claims[0]?.key ?? []) >= 1.5;
  const [x, y] = [a.context, b.context];
  // Files that each describe themselves are notes on topics.
  const isNote = ({ file, entity }: Context): boolean => !entity && file.document.statements[0]?.kind === 'description';
  if (x.file !== y.file && isNote(x) && isNote(y)) return settingOf(a, b) === 'rival' || !isRare(a) || !isRare(b);
  return settingOf(a, b) !== 'open' || !isRare(a) || !isRare(b) || !(isBroad(a, b) || isBroad(b, a));
}

/** "Prefers short calls" and "She prefers short calls" are about whoever their file is about. */
function lacksSubject({ tokens, context }: Reading): boolean {
  const [first] = tokens;
  if (!first || first.name) return false;
  return (
    /^(?:he|she|they|his|her|their|its?|this|他|她|它)$/i.test(first.text) || (context.entity && first.kind === 'word')
  );
}

/** Whether the words that two statements share settle that they are about the same thing, in their setting. */
export function shareSubject(a: Reading, b: Reading, shared: Token[], keyed: boolean): boolean {
  const setting = settingOf(a, b);
  if (setting === 'same') return shared.length > 0 || a.context === b.context;
  const telling = totalWeight(shared.filter((token) => !COMMON_ATTRIBUTES.has(token.norm)));
  const weight = totalWeight(shared);
  const opensWithName =
    shared[0]?.name === true &&
    [a, b].every(({ tokens }) => tokens.find((token) => token.kind === 'word')?.norm === shared[0]?.norm);
  if (setting === 'rival') return opensWithName && !keyed && weight >= 3;
  if (lacksSubject(a) && lacksSubject(b)) return false;
  if (setting === 'parallel' && keyed && telling >= 1 && underOwnSubjects(a, b) && !mayBeField(a, b)) return true;
  if (setting === 'parallel')
    return (
      (opensWithName && weight >= 2) || (weight >= 3 && telling >= 2 && !(keyed && a.context.file === b.context.file))
    );
  return telling >= 1 && (keyed || weight >= 2);
}
