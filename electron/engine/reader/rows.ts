import { OWNER } from '@shared/reading';
import type { Answer } from '@shared/decisions';
import type { ContradictionSide, Correction, Contradiction as Row, Place } from '@shared/plan';
import { shorten } from '@shared/wording';
import type { Draft } from '../contract/draft';
import type { ListedContradiction } from '../contract/listed-contradiction';
import { instructionsAmong } from '../desk/edits';
import { dayInPath, findDates } from '../documents/dates';
import { fingerprint } from '../fingerprint';
import { kindAt, kindsOf } from '../judgement/kinds';
import { chosenKindIn, ledgerKey } from '../contract/ledger';
import { unmask } from '../secrets/unmask';
import { operationsOf } from './changes';
import { type Desk, overlap, quoteOf, shownOf, sourceOf, type Stretch } from '../desk/desk';
import { whyNotEdited } from './guards';
import { doneNote } from './proposals';
import type { Addition, PlacedFinding } from './types';

/** What keeping a side writes. A null text needs the person's wording. */
interface Outcome {
  edits: { at: Stretch; text: string | null }[];
  add?: Addition;
}

const MARKER = /^\s*(?:(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?/;

const placeOf = ({ page, line, endLine }: Stretch): Place => ({ path: page.path, line, endLine });

/** A person's words for these lines, which keep their marker and their secrets. Null where a mask was damaged. */
export function inPlaceOf(at: Stretch, words: string): string | null {
  const [marker = ''] = MARKER.exec(sourceOf(at)) ?? [];
  const lead = MARKER.exec(words)?.[0] ? marker.replace(/\S.*/, '') : marker;
  return unmask(sourceOf(at), shownOf(at), lead + words);
}

function correctionsOf({ edits, add }: Outcome, desk: Desk): Correction[] {
  const changes = edits.map(({ at, text }) => ({ ...placeOf(at), before: shownOf(at), after: text }));
  if (!add) return changes;
  const line = desk.tree.document(add.path).headings.find(({ text }) => text === add.heading)?.line ?? 1;
  return [...changes, { path: add.path, line, endLine: line, before: '', after: add.text }];
}

function sideOf(
  desk: Desk,
  stretch: Stretch,
  copies: Stretch[],
  editable: boolean,
  ifKept: Correction[],
): ContradictionSide {
  const { page, line } = stretch;
  const date = page.path === OWNER ? findDates(shownOf(stretch))[0]?.day : dayInPath(page.path);
  const kind = kindAt(
    kindsOf(page.path, page.file, () => page.document, chosenKindIn(desk.ledger, page.path)),
    {
      headings: page.headingsAt(line),
    },
  );
  return {
    ...quoteOf(stretch),
    date: date ?? null,
    copies: copies.map(placeOf),
    store: page.file.store,
    editable,
    differs: [],
    kind,
    ifKept,
  };
}

/** A reader's contradiction as a row of the table. */
export function rowOf(desk: Desk, finding: PlacedFinding, subject: string): ListedContradiction {
  const { places, edits, add, why, sure, undecided } = finding;
  const [a, b = a] = places;
  const mayEdit = (at: Stretch): boolean =>
    !at.isFile && !whyNotEdited(desk, { ...finding, edits: [{ at, text: shownOf(at) }] });
  // An instruction file changes if the answer names it, or if it is the root's own and the reader's edit shows it.
  const outcomesWith = (named: string[] = []): { ifA: Outcome; ifB: Outcome; own?: Stretch } => {
    const unworded = (at: Stretch): Outcome => ({
      edits:
        mayEdit(at) && (at.page.file.role !== 'identity' || named.includes(at.page.path)) ? [{ at, text: null }] : [],
    });
    const given = edits
      .filter(({ at }) => !at.page.file.isOutside || named.includes(at.page.path))
      .sort((x, y) => Number(overlap(y.at, a)) - Number(overlap(x.at, a)));
    const [ifA, ifB] = [unworded(b), given.length > 0 || add ? { edits: given, add } : unworded(a)];
    return { ifA, ifB, own: [...ifB.edits, ...ifA.edits].map(({ at }) => at).find(mayEdit) };
  };
  const { ifA, ifB, own } = outcomesWith();
  const cited = [a, b, ...edits.map(({ at }) => at)].filter(mayEdit);
  const files = instructionsAmong({ edits: cited.map((at) => ({ at, text: '' })) }).filter(
    (path) => !ifB.edits.some(({ at }) => at.page.path === path),
  );
  const named = outcomesWith(files);
  const lineOf = (at?: Stretch): Row['ownLine'] => (at ? { ...placeOf(at), text: shownOf(at) } : null);
  const changes = (outcome: Outcome): boolean => outcome.edits.length > 0 || outcome.add !== undefined;

  const id = fingerprint(subject, ...edits.map(({ text }) => text), add?.text ?? '');
  const recommended = sure && !undecided ? 'b' : null;
  const copies = edits.map(({ at }) => at).filter((at) => !overlap(at, a) && !overlap(at, b));
  const row: Row = {
    ...{ id, nature: why, recommended, foundBy: 'reader', others: [] },
    a: sideOf(desk, a, copies, changes(ifB), correctionsOf(ifA, desk)),
    b: sideOf(desk, b, [], changes(ifA), correctionsOf(ifB, desk)),
    ownLine: lineOf(own),
    ...(files.length > 0 && {
      withInstructions: {
        files,
        ifKept: [named.ifA, named.ifB].map((outcome) => correctionsOf(outcome, desk)),
        ownLine: lineOf(named.own),
      },
    }),
    why: recommended
      ? 'The reader takes B to be the later word.'
      : sure
        ? 'The reader cannot tell which holds.'
        : 'The reader is not sure that they disagree.',
    confidence: sure ? 'likely' : 'possible',
    evidence: finding.evidence.map(quoteOf),
  };

  const outcomeOf = ({ choice, text, instructions }: Answer): Outcome => {
    const outcomes = outcomesWith(instructions);
    const proposed = choice === 'a' ? outcomes.ifA : choice === 'b' ? outcomes.ifB : { edits: [] };
    const at = choice === 'own' ? outcomes.own : proposed.edits[0]?.at;
    if (!at || text === undefined) return proposed;
    return { ...proposed, edits: [{ at, text: at.isFile ? null : inPlaceOf(at, text) }, ...proposed.edits.slice(1)] };
  };

  const correction = (answer: Answer): Draft | undefined => {
    const outcome = outcomeOf(answer);
    if (!changes(outcome)) return undefined;
    const worded = outcome.edits.flatMap(({ at, text }) => (text === null ? [] : { at, text }));
    const missing = outcome.edits.find(({ text }) => text === null)?.at;
    const kept = answer.choice === 'a' ? a : b;
    const words = answer.text ?? quoteOf(kept).text;
    return {
      kind: 'correct',
      identity: [id, answer.choice, words],
      answers: id,
      title: `Correct “${shorten(quoteOf(outcome.edits[0]?.at ?? a).text)}”`,
      reason: `You chose “${shorten(words, 200)}”.`,
      risk: 'review',
      sources: outcome.edits.map(({ at }) => quoteOf(at)),
      operations: missing ? [] : operationsOf(desk, { ...finding, edits: worded, add: outcome.add }),
      instructions: instructionsAmong({ edits: worded }),
      found: { foundBy: 'reader' },
      remember: { [doneNote(subject)]: desk.situation.today },
      tally: worded.map(({ at }) => ({ group: at.page.file.store, action: 'corrected', count: 1 })),
      ...(missing && {
        unworded: { lines: outcome.edits.map(({ at }) => ({ ...at, path: at.page.path })), holds: words },
      }),
      ...(missing && { blocked: `It needs your wording for ${missing.page.path}:${missing.line}.` }),
    };
  };
  return {
    row,
    correction,
    overrules: (answer) => [changes(outcomeOf(answer))],
    answerKey: () => ledgerKey.answered(id, subject),
  };
}
