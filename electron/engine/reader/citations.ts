import type { Citation } from '@shared/by-hand';
import { groupBy, memoized } from '../collections';
import { fingerprint } from '../fingerprint';
import { nameOf } from '../tree/paths';
import { type Desk, type Page, shownOf } from './desk';
import type { PlacedFinding, StoredFinding, Stretch } from './types';

const linesByText = memoized((page: Page) => groupBy(page.shown().keys(), (index) => page.shown()[index]));
const pathsByName = memoized((desk: Desk) => groupBy(desk.tree.paths(), nameOf));

export function matchesOf(page: Page, text: string): Stretch[] {
  const lines = text.split('\n');
  return (linesByText(page).get(lines[0]) ?? [])
    .filter((index) => lines.every((line, offset) => page.shown()[index + offset] === line))
    .map((index) => page.stretch(index + 1, index + lines.length));
}

const headingOf = ({ page, line }: Stretch): string => fingerprint(...page.headingsAt(line));

export function cite(stretch: Stretch): Citation {
  const { page, line, isFile } = stretch;
  const text = shownOf(stretch);
  if (isFile) return { path: page.path, text: fingerprint(text), isFile, heading: '', nth: 0, of: 1 };
  const matches = matchesOf(page, text);
  const nth = matches.findIndex((each) => each.line === line);
  return { path: page.path, text, heading: headingOf(stretch), nth, of: matches.length };
}

/** A journal is followed into the folder that it is filed in. */
function pageOf(desk: Desk, path: string): Page | undefined {
  if (desk.page(path)) return desk.page(path);
  const namesakes = (pathsByName(desk).get(nameOf(path)) ?? []).flatMap((each) => desk.page(each) ?? []);
  return namesakes.length === 1 && namesakes[0]?.file.role === 'journal' ? namesakes[0] : undefined;
}

export function locate(desk: Desk, { path, text, isFile, heading, nth, of }: Citation): Stretch | undefined {
  const page = pageOf(desk, path);
  if (!page) return undefined;
  if (isFile) return fingerprint(shownOf(page.whole())) === text ? page.whole() : undefined;
  const matches = matchesOf(page, text);
  if (matches.length === of) return matches[nth];
  // With a copy gone, the one that was to stay and the one that was to go could be the same line.
  const beside = of === 1 ? matches.filter((each) => headingOf(each) === heading) : [];
  return beside.length === 1 ? beside[0] : undefined;
}

export function stored({ places, evidence, edits, ...rest }: PlacedFinding): StoredFinding {
  return {
    ...rest,
    places: places.map(cite),
    evidence: evidence.map(cite),
    edits: edits.map(({ at, text }) => ({ at: cite(at), text })),
  };
}

/** Undefined once any text that it rests on or edits has changed. */
export function placed(desk: Desk, finding: StoredFinding): PlacedFinding | undefined {
  const find = (citation: Citation): Stretch[] => [locate(desk, citation) ?? []].flat();
  const [first, ...others] = finding.places.flatMap(find);
  if (!first || others.length + 1 < finding.places.length) return undefined;
  const edits = finding.edits.flatMap(({ at, text }) => find(at).map((stretch) => ({ at: stretch, text })));
  if (edits.length < finding.edits.length) return undefined;
  return { ...finding, places: [first, ...others], evidence: finding.evidence.flatMap(find), edits };
}

/** What a finding is about, however it is worded. One line may hold several facts to add. */
export function subjectOf({ kind, places, add }: StoredFinding): string {
  const cited = places.map(({ path, text, nth }) => `${nameOf(path)}\n${nth}\n${text}`);
  return fingerprint(kind, ...cited.sort(), kind === 'durable' ? (add?.text ?? '') : '');
}

/**
 * A later finding on the same lines takes the place of the earlier. So does a later answer's word on an outdated line,
 * which each packet that shows it may report, with other evidence.
 */
export function withLater(earlier: StoredFinding[], later: StoredFinding[]): StoredFinding[] {
  const outdated = ({ kind, places: [first] }: StoredFinding): string | undefined =>
    kind === 'contradiction' ? JSON.stringify([first?.path, first?.nth, first?.text]) : undefined;
  const isReplaced = (old: StoredFinding): boolean =>
    later.some((each) => each.kind === 'contradiction' && (each.sure || !old.sure) && outdated(each) === outdated(old));
  const all = [...earlier.filter((each) => !isReplaced(each)), ...later];
  return [...new Map(all.map((each) => [subjectOf(each), each])).values()];
}
