import type { Citation } from '@shared/by-hand';
import { OWNER } from '@shared/reading';
import { locate } from '../desk/citations';
import { checked } from '../reader/check';
import { type Desk, isEditable, isOverruled, overlap, type Stretch } from '../desk/desk';
import { Fault, type PlacedFinding, type SentPacket, type StoredFinding } from '../reader/types';
import type { PlacedDisagreement, Position } from './types';

export const TASK = `Below is what several AI agents remember of one person. Each folder is one agent's memory; a path with ~ or a leading / holds the person's standing instructions to an agent. Report where different agents disagree about the person: home, work, rates, household, habits, tools, and how they want to be answered. A person reviews each finding.

Not disagreements: facts about projects; a choice that holds for one project only; lines of one agent alone; history; a summary and its detail.

For each disagreement give one finding for each value that an agent holds or that a journal shows to be later, as if that value were the true one:
- "kind" is "contradiction". "why" names the fact and its values, in one sentence.
- "places": first a line with another value, then the line that gives this value.
- "edits": every line, of every agent and instruction file, that has another value, reworded to this value.
- "undecided":true, unless something shows this value to be the current one. "sure":false if the owner could fairly say that all the lines hold.

Answer with one JSON object:
{"packet":"ID","findings":[{"kind":"contradiction","sure":true,"undecided":true,"why":"…","places":[{"path":"…","line":4,"quote":"…"},{"path":"…","line":9,"quote":"…"}],"edits":[{"path":"…","line":4,"quote":"…","text":"- The whole new line."}],"evidence":[]}]}
- "quote" is a short verbatim stretch of that line, without its number. "endLine" makes a range.
- An edit replaces its whole lines, marker and indentation included; "text":"" removes them. Keep what is still true in them, in the file's language and style. Add no new lines.
- A finding is dropped if its new text has a name, number, date or path that is in none of the lines it cites or edits (cite more as "evidence"), or has ••••••, a masked secret; or if it edits a read-only file, a pinned line or a code block.
`;

export function checkedAcross(desk: Desk, raw: unknown, sent?: SentPacket): PlacedFinding {
  const finding = checked(desk, raw, sent);
  if (finding.kind !== 'contradiction' || finding.add)
    throw new Fault('Between agents, only a contradiction is taken.');
  if ([...finding.places, ...finding.edits.map(({ at }) => at)].some(({ isFile }) => isFile))
    throw new Fault('It cites a whole file, and needs lines.');
  return finding;
}

/** A later finding on the same two lines, cited in the same order, replaces the earlier one. */
export function withLaterAcross(earlier: StoredFinding[], later: StoredFinding[]): StoredFinding[] {
  const keyOf = ({ places }: StoredFinding): string => JSON.stringify(places.slice(0, 2));
  const replaced = new Set(later.map(keyOf));
  return [...earlier.filter((each) => !replaced.has(keyOf(each))), ...later];
}

interface ReportedPosition extends Position {
  finding: StoredFinding;
}

/**
 * A finding still counts when some of its lines have gone, since one agent may have been corrected and another not yet.
 */
function positionOf(desk: Desk, finding: StoredFinding): ReportedPosition | [] {
  const find = (citation: Citation): Stretch | undefined =>
    [locate(desk, citation)].find((at) => at && !isOverruled(at));
  const [outdated, kept] = finding.places.map(find);
  const edits: Position['corrections'] = finding.edits.flatMap(({ at, text }) => {
    const lines = find(at);
    return lines ? { at: lines, text } : [];
  });
  const isUnworded = outdated && isEditable(outdated.page) && !edits.some(({ at }) => overlap(at, outdated));
  const corrections = isUnworded ? [{ at: outdated, text: null }, ...edits] : edits;
  return kept && corrections.length > 0
    ? { finding, kept, corrections, recommended: finding.sure && !finding.undecided }
    : [];
}

function corrects({ corrections }: Position, lines: Stretch): boolean {
  return corrections.some(({ at }) => overlap(at, lines));
}

/**
 * Whether two positions give the same fact different values: each corrects the other's line, or just one does because
 * its own line cannot be edited.
 */
function areRivals(a: ReportedPosition, b: ReportedPosition): boolean {
  const loses = (loser: ReportedPosition, winner: ReportedPosition): boolean => corrects(winner, loser.kept);
  const outranks = (fixed: ReportedPosition, other: ReportedPosition): boolean =>
    !isEditable(fixed.kept.page) && loses(other, fixed) && other.corrections.some(({ at }) => corrects(fixed, at));
  // What the owner has said overrides a position that corrects mostly the same lines.
  const replaces = (told: ReportedPosition, other: ReportedPosition): boolean =>
    told.kept.page.path === OWNER &&
    other.kept.page.path !== OWNER &&
    2 * other.corrections.filter(({ at }) => corrects(told, at)).length > other.corrections.length + 1;
  return (loses(a, b) && loses(b, a)) || outranks(a, b) || outranks(b, a) || replaces(a, b) || replaces(b, a);
}

/** Of a value that was reported more than once, the report that corrects the most. */
function withoutRepeats(reported: ReportedPosition[]): ReportedPosition[] {
  const repeats = (each: ReportedPosition, other: ReportedPosition): boolean =>
    !corrects(other, each.kept) &&
    each.corrections.every(({ at, text }) =>
      other.corrections.some((same) => overlap(same.at, at) && same.text === text),
    );
  const fullest = reported.toReversed().sort((a, b) => b.corrections.length - a.corrections.length);
  return reported.filter((each) => !fullest.slice(0, fullest.indexOf(each)).some((other) => repeats(each, other)));
}

export function foundByReader(desk: Desk, findings: StoredFinding[]): PlacedDisagreement[] {
  let groups: ReportedPosition[][] = [];
  for (const each of withoutRepeats(findings.flatMap((finding) => positionOf(desk, finding)))) {
    const rivals = groups.filter((group) => group.some((other) => areRivals(each, other)));
    groups = [...groups.filter((group) => !rivals.includes(group)), [...rivals.flat(), each]];
  }
  return groups.flatMap((reported): PlacedDisagreement | [] => {
    const told = reported.findLast(({ kept }) => kept.page.path === OWNER);
    const lead = told ?? reported.find(({ recommended }) => recommended) ?? reported[0];
    if (!lead) return [];
    const [outdated] = lead.corrections;
    // If the reader argued for only one value, the other is offered too, for the person to word.
    const unworded = reported.length === 1 && outdated && isEditable(lead.kept.page);
    const others = unworded
      ? [{ kept: outdated.at, corrections: [{ at: lead.kept, text: null }], recommended: false }]
      : [];
    return {
      why: lead.finding.why,
      foundBy: 'reader',
      sure: lead.finding.sure,
      positions: told ? [told] : [...reported, ...others],
    };
  });
}
