import type { Correction, ContradictionSide, Place, Contradiction as Row } from '@shared/plan';
import type { ListedContradiction } from '../contract/listed-contradiction';
import { fingerprint } from '../fingerprint';
import { instructionsIn, opened } from '../instructions/naming';
import { valueText } from '../judgement/contradictions/explain';
import { type Contradiction, type Entry, entriesOf, isEditable, type Side } from '../judgement/types';
import { correction, isTick, losersOf, proposedResults } from '../rules/corrections/correction';
import { lineForOwnWords } from '../rules/corrections/own-words';
import type { Result } from '../rules/corrections/results';
import { sourceOf } from '../rules/corrections/source';
import type { Situation } from '../contract/types';
import type { Ledger } from '../contract/ledger';
import { answerKey, createUnsettledPart, idOf } from './settled';

/** More doubtful rows than this are not worth anyone's time. */
const MOST_POSSIBLE = 10;
/** The diff of an answer shows the rest. */
const MOST_CORRECTIONS = 5;

function placeOf({ file, statement }: Entry): Place {
  return { path: file.path, line: statement.line, endLine: statement.endLine };
}

function correctionOf({ entry, source }: Result): Correction {
  const { checked } = entry.statement;
  const change = { ...placeOf(entry), before: sourceOf(entry), after: source };
  return source && isTick(entry) ? { ...change, tick: !checked } : change;
}

function correctionsOf(kept: Side, sides: Side[], holdsSecret: (text: string) => boolean): Correction[] {
  return proposedResults(kept, sides, holdsSecret).slice(0, MOST_CORRECTIONS).map(correctionOf);
}

function ownLineOf(sides: Side[]): Row['ownLine'] {
  const line = lineForOwnWords(sides);
  return line ? { ...placeOf(line), text: sourceOf(line) } : null;
}

export function listContradictions(
  judged: Contradiction[],
  situation: Situation,
  ledger: Ledger,
  holdsSecret: (text: string) => boolean,
): ListedContradiction[] {
  const unsettledPart = createUnsettledPart(ledger);
  const taken = new Set<string>();
  let possible = 0;
  return judged.flatMap((whole): ListedContradiction | [] => {
    let id = idOf(whole.sides.map(({ entry }) => entry));
    if (taken.has(id)) id = fingerprint(id, ...whole.sides.map(({ entry }) => entry.file.path));
    // Two lines can disagree on more than one fact.
    if (taken.has(id)) id = fingerprint(id, whole.fact);
    taken.add(id);
    const open = unsettledPart(whole, id);
    if (!open || (open.confidence === 'possible' && ++possible > MOST_POSSIBLE)) return [];
    const isLikely = open.confidence === 'likely';
    const contradiction = { ...open, ...(isLikely && situation.layout.recommend?.(open, situation)) };
    const { sides, nature, recommended, why, confidence } = contradiction;
    const sideOf = (side: Side): ContradictionSide => ({
      ...situation.disk.quote(side.entry.file.path, side.entry.statement),
      date: side.date,
      copies: side.copies.map(placeOf),
      store: side.entry.file.store,
      kind: side.entry.kind,
      editable: entriesOf(side).some(isEditable),
      differs: [valueText(side.entry)].filter(Boolean),
      ifKept: correctionsOf(side, sides, holdsSecret),
    });
    const [a, b, ...others] = sides;
    const files = instructionsIn(contradiction);
    const named = opened(contradiction, files).sides;
    const row: Row = {
      ...{ id, a: sideOf(a), b: sideOf(b), others: others.map(sideOf), nature, recommended, why, confidence },
      ownLine: ownLineOf(sides),
      ...(files.length > 0 && {
        withInstructions: {
          files,
          ifKept: named.map((side) => correctionsOf(side, named, holdsSecret)),
          ownLine: ownLineOf(named),
        },
      }),
    };
    return {
      row,
      judged: contradiction,
      correction: (answer, context) => {
        const draft = correction(id, opened(contradiction, answer.instructions), answer, context);
        return draft && { ...draft, instructions: files.filter((file) => answer.instructions?.includes(file)) };
      },
      overrules: (answer) => losersOf(opened(contradiction, answer.instructions), answer).map(isEditable),
      answerKey: (answer) => answerKey(id, opened(contradiction, answer.instructions), answer),
    };
  });
}
