import type { Citation } from '@shared/by-hand';
import { cite, locate } from '../desk/citations';
import { fingerprint } from '../fingerprint';
import { nameOf } from '../tree/paths';
import type { Desk, Stretch } from '../desk/desk';
import type { PlacedFinding, StoredFinding } from './types';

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
 * A later finding on the same lines replaces the earlier one. A later contradiction does so if only its outdated line
 * is the same, since several packets may report that line with different evidence.
 */
export function withLater(earlier: StoredFinding[], later: StoredFinding[]): StoredFinding[] {
  const outdated = ({ kind, places: [first] }: StoredFinding): string | undefined =>
    kind === 'contradiction' ? JSON.stringify([first?.path, first?.nth, first?.text]) : undefined;
  const isReplaced = (old: StoredFinding): boolean =>
    later.some((each) => each.kind === 'contradiction' && (each.sure || !old.sure) && outdated(each) === outdated(old));
  const all = [...earlier.filter((each) => !isReplaced(each)), ...later];
  return [...new Map(all.map((each) => [subjectOf(each), each])).values()];
}
