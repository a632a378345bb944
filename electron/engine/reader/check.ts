import { type ReaderFinding, readerFindingSchema } from '@shared/reading';
import { shorten } from '@shared/wording';
import { unique } from '../collections';
import { findInjections } from '../secrets/injection';
import { MASK } from '../secrets/secrets';
import { compose } from '../tree/compose';
import { operationsOf } from './changes';
import { type Desk, type LineEdit, overlap, shownOf, statementsIn, type Stretch } from '../desk/desk';
import { whyNotAdded, whyNotEdited } from './guards';
import { inventionIn } from './inventions';
import { pathIn, stretchOf } from './places';
import { type Addition, Fault, type PlacedFinding, type SentPacket } from './types';

const LONGEST_WHY = 600;

/** A finding at its lines, with all that it would change. Throws a `Fault` where it cannot be trusted. */
export function checked(desk: Desk, raw: unknown, sent?: SentPacket): PlacedFinding {
  const { data, error } = readerFindingSchema.safeParse(raw);
  if (!data) {
    const [{ path, message } = { path: [], message: '' }] = error.issues;
    throw new Fault(
      raw === undefined
        ? 'It is not valid JSON.'
        : `It is malformed: ${[path.join('.'), message].filter(Boolean).join(': ')}.`,
    );
  }
  const finding = placedIn(desk, data);
  checkShape(desk, finding);
  const forbidden = whyNotEdited(desk, finding) ?? (finding.add && whyNotAdded(desk, finding.add));
  if (forbidden) throw new Fault(forbidden);
  checkWords(desk, finding);
  if (sent) checkSeen(finding, sent);
  checkResult(desk, finding);
  return finding;
}

function placedIn(desk: Desk, given: ReaderFinding): PlacedFinding {
  const { kind, sure } = given;
  const cited = given.places.map((place) => stretchOf(desk, place));
  const own = (given.edits ?? []).map((edit) => ({
    at: stretchOf(desk, edit),
    text: edit.text.replace(/\r/g, '').replace(/^\n+/, '').trimEnd(),
  }));
  const changing = own.filter(({ at, text }) => text !== shownOf(at).trimEnd());
  // A contradiction keeps only its two sides and the lines that it edits, so that a change to any other line does not
  // void it.
  const isNeeded = (place: Stretch, index: number): boolean =>
    kind !== 'contradiction' || index < 2 || changing.some(({ at }) => overlap(at, place));
  const [first, ...others] = cited.filter(isNeeded);
  if (!first) throw new Fault('It has no place.');
  const add = additionOf(desk, given, first);
  return {
    ...{ kind, sure, places: [first, ...others], ...(add && { add }), ...(given.undecided && { undecided: true }) },
    why: shorten(desk.mask(given.why), LONGEST_WHY),
    evidence: [
      ...cited.filter((place, index) => !isNeeded(place, index)),
      ...(given.evidence ?? []).map((place) => stretchOf(desk, place)),
    ],
    edits: [...changing, ...removalsOf(kind, cited, own)],
  };
}

/** The removals that a finding's kind implies: the copies of a duplicate, and all lines that are expired or junk. */
function removalsOf(kind: ReaderFinding['kind'], places: Stretch[], edits: LineEdit[]): LineEdit[] {
  const [survivor, ...copies] = places;
  const leaving = kind === 'duplicate' ? copies : kind === 'expired' || kind === 'junk' ? places : [];
  const onlyRewords = kind === 'duplicate' && edits.every(({ at }) => survivor && overlap(at, survivor));
  return leaving
    .filter((place) => !edits.some(({ at }) => overlap(at, place)))
    .filter((place) => edits.length === 0 || onlyRewords || place.isFile)
    .map((place) => {
      // A bullet is cited by its first line, and may be wrapped.
      const ends = statementsIn(place).flatMap(({ kind: shape, endLine }) => (shape === 'bullet' ? endLine : []));
      return { at: place.isFile ? place : place.page.stretch(place.line, Math.max(place.endLine, ...ends)), text: '' };
    });
}

function additionOf(desk: Desk, { kind, add, edits }: ReaderFinding, first: Stretch): Addition | undefined {
  if (add) {
    const path = pathIn(desk, add.path);
    const named = add.heading
      ?.replace(/^#+\s*/, '')
      .replace(/\s+/g, ' ')
      .trim();
    const existing = desk.tree.document(path).headings.find(({ text }) => text.toLowerCase() === named?.toLowerCase());
    const heading = /\.md$/i.test(path) ? (existing?.text ?? named) : undefined;
    return { path, text: add.text.replace(/\r/g, '').trim(), ...(heading && { heading }) };
  }
  if (kind !== 'durable' || edits?.length) return undefined;
  const path = desk.situation.layout.indexPath(desk.tree);
  const words = statementsIn(first).map(({ raw }) => desk.mask(raw));
  if (path === null || first.isFile || words.length === 0) throw new Fault('It does not say what to add, and where.');
  return { path, text: `- ${words.join(' ')}` };
}

function checkShape({ situation }: Desk, { kind, places, edits, add }: PlacedFinding): void {
  const [first, second] = places;
  const pairs = edits.flatMap((edit, index) => edits.slice(0, index).map((other) => [edit.at, other.at] as const));
  const twice = pairs.find(([a, b]) => overlap(a, b))?.[0];
  if (twice) throw new Fault(`It edits ${twice.page.path}:${twice.line} twice.`);
  if (edits.some(({ at, text }) => at.isFile && text))
    throw new Fault('An edit with new text needs a line and a quote.');
  if ((kind === 'contradiction' || kind === 'duplicate') && !second) throw new Fault(`A ${kind} needs two places.`);
  if (kind === 'duplicate' && !add && edits.every(({ text }) => !text)) {
    const isRemoved = (place: Stretch): boolean => edits.some(({ at }) => overlap(at, place));
    if (isRemoved(first) && places.every(isRemoved)) throw new Fault('It would leave no copy.');
  }
  if (kind === 'insight' && unique(places.map(({ page }) => page)).length < 2)
    throw new Fault('An insight needs lines from two files.');
  if (kind === 'shorten' && !situation.layout.detailFile)
    throw new Fault('This layout has no topic file for the original.');
  if (kind !== 'contradiction' && kind !== 'insight' && edits.length === 0 && !add)
    throw new Fault('It changes nothing.');
}

function checkWords({ tree, situation, mask }: Desk, { kind, why, places, evidence, edits, add }: PlacedFinding): void {
  const written = [...edits.map(({ text }) => text), add?.text ?? '', kind === 'insight' ? why : ''].join('\n');
  const all = `${written}\n${add?.heading ?? ''}`;
  if (mask(all).includes(MASK.slice(0, 3))) throw new Fault('Its text has a secret, or the mask of one.');
  if (findInjections(`${all}\n${why}`).length > 0) throw new Fault('Its text reads like an instruction to a model.');
  const cited = [...places, ...evidence, ...edits.map(({ at }) => at)];
  const planted = places.find((place) => !place.isFile && findInjections(shownOf(place)).length > 0);
  if (planted && kind !== 'junk')
    throw new Fault(`${planted.page.path}:${planted.line} reads like an instruction to a model.`);
  const sources = cited.flatMap((stretch) => {
    const { page, line } = stretch;
    const parents = statementsIn(stretch).flatMap((each) => [...each.parents, ...(each.table?.header ?? [])]);
    return [shownOf(stretch), page.path, page.document.title, ...page.headingsAt(line), ...parents];
  });
  const invention = inventionIn(written, [...sources, add?.heading ?? '', situation.today].join('\n'), tree);
  if (invention) throw new Fault(`“${shorten(invention)}” is in none of the lines that it cites.`);
}

/** An edit replaces whole lines, so it would undo what the agent has written in them since. */
function checkSeen({ edits }: PlacedFinding, { files, shown }: SentPacket): void {
  const seen = new Set(shown);
  for (const { page, line, endLine } of edits.map(({ at }) => at).filter((at) => files.includes(at.page.path))) {
    for (let at = line; at <= endLine; at++) {
      if (page.lines.content(at).trim() && !seen.has(page.mark(at)))
        throw new Fault(`It edits ${page.path}:${at}, which the packet did not show as it is now.`);
    }
  }
}

function checkResult(desk: Desk, finding: PlacedFinding): void {
  const operations = operationsOf(desk, finding).filter(({ op }) => op === 'edit' || op === 'append');
  const after = compose(desk.tree, [{ id: '', operations }]);
  for (const path of unique(operations.map((operation) => operation.path))) {
    const [was, is] = [desk.tree.document(path), after.document(path)];
    if (is.problems.length > was.problems.length || (was.frontMatter && !is.frontMatter) || is.conflict)
      throw new Fault(`It would leave ${path} malformed.`);
  }
}
