import type { AgentLine, Choice, Disagreement } from '@shared/across';
import { OWNER } from '@shared/reading';
import { unique } from '../collections';
import { fingerprint } from '../fingerprint';
import { type Desk, isEditable, overlap, quoteOf, shownOf, type Stretch } from '../desk/desk';
import type { StoredFinding } from '../reader/types';
import { foundByReader } from './by-reader';
import { foundByRules } from './by-rules';
import type { Joint } from './joint';
import type { PlacedDisagreement, Position } from './types';

/** A disagreement as it is shown, with its lines in the joint root by their ids. */
export interface ListedDisagreement {
  row: Disagreement;
  lines: ReadonlyMap<string, Stretch>;
}

function linesOf({ positions }: PlacedDisagreement): Stretch[] {
  const all = positions.flatMap(({ kept, corrections }) => [kept, ...corrections.map(({ at }) => at)]);
  return all
    .filter((each, index) => each.page.path !== OWNER && all.findIndex((other) => overlap(each, other)) === index)
    .sort((a, b) => a.page.path.localeCompare(b.page.path) || a.line - b.line);
}

/** A line's text is part of its id, so an answer lapses when the agent rewrites that line. */
const idOf = (lines: Stretch): string => fingerprint(lines.page.path, String(lines.line), shownOf(lines)).slice(0, 6);

function lineOf({ origins }: Joint, lines: Stretch): AgentLine | [] {
  const { page, line, endLine } = lines;
  const { member, path } = origins.get(page.path) ?? {};
  if (!member || path === undefined) return [];
  return {
    ...{ id: idOf(lines), root: member.root, agent: member.title, path, line, endLine, text: shownOf(lines) },
    shownPath: member.situation.disk.shownPath(path),
    role: !isEditable(page) ? 'fixed' : page.file.role === 'identity' ? 'instructions' : 'memory',
  };
}

function choiceOf(desk: Desk, { kept, corrections, recommended }: Position, lines: Stretch[]): Choice {
  const correctionOf = (each: Stretch): [string, string | null][] => {
    const [first, second] = corrections.filter(({ at }) => overlap(at, each));
    const fits = first?.at.line === each.line && first.at.endLine === each.endLine && !second;
    return first ? [[idOf(each), fits ? first.text && desk.mask(first.text) : null]] : [];
  };
  const agrees = (each: Stretch): boolean =>
    isEditable(each.page) ? correctionOf(each).length === 0 : overlap(each, kept);
  return {
    says: desk.mask(quoteOf(kept).text),
    lines: lines.filter(agrees).map(idOf),
    corrections: Object.fromEntries(lines.flatMap(correctionOf)),
    recommended,
  };
}

/**
 * What the rules are certain of, and what a reader found. If both found the same fact, the reader's is kept, since it
 * cites more lines.
 */
export function disagreementsIn(joint: Joint, desk: Desk, findings: StoredFinding[]): ListedDisagreement[] {
  const read = foundByReader(desk, findings);
  const isRead = (ruled: PlacedDisagreement): boolean =>
    read.some(({ positions }) =>
      positions.some(({ kept, corrections }) => {
        const isCited = (each: Stretch): boolean =>
          [kept, ...corrections.map(({ at }) => at)].some((at) => overlap(at, each));
        const cited = linesOf(ruled).filter(isCited).length;
        return cited > 1 || (cited > 0 && kept.page.path === OWNER);
      }),
    );
  const found = [...read, ...foundByRules(joint, desk).filter((ruled) => !isRead(ruled))];
  return found.flatMap((placed): ListedDisagreement | [] => {
    const { why, foundBy, sure, positions } = placed;
    const stretches = linesOf(placed);
    const lines = stretches.flatMap((each) => lineOf(joint, each));
    const holders = unique(lines.map(({ root, role, shownPath }) => (role === 'instructions' ? shownPath : root)));
    if (holders.length < 2 && !positions.some(({ kept }) => kept.page.path === OWNER)) return [];
    const choices = positions.map((position) => choiceOf(desk, position, stretches));
    const id = fingerprint(...stretches.flatMap((each) => [each.page.path, shownOf(each)]), why);
    return {
      row: { id, why, foundBy, sure, lines, choices },
      lines: new Map(stretches.map((each) => [idOf(each), each])),
    };
  });
}
