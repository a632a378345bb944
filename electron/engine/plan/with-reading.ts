import { type Place, sidesOf } from '@shared/plan';
import { lazy } from '../collections';
import type { ListedContradiction } from '../contract/listed-contradiction';
import { locate } from '../desk/citations';
import type { Entry } from '../judgement/types';
import type { Audit } from './audit';
import { ledgerKey, marksIn } from '../contract/ledger';
import { placed, subjectOf } from '../reader/stored';
import { Desk, isOverruled, quoteOf } from '../desk/desk';
import { whyNotAdded, whyNotEdited } from '../reader/guards';
import { coverageOf } from '../reader/material';
import { doneNote, noteRivals, offerOf } from '../reader/proposals';
import { rowOf } from '../reader/rows';
import type { PlacedFinding, ReadingNotes } from '../reader/types';

/** Whether a rule's row is on the same fact. */
function covers({ places, evidence, edits }: PlacedFinding, { row }: ListedContradiction): boolean {
  const cited = [...places, ...evidence, ...edits.map(({ at }) => at)];
  const isCited = ({ path, line, endLine }: Place): boolean =>
    cited.some((at) => at.page.path === path && at.line <= endLine && line <= at.endLine);
  return sidesOf(row).filter((side) => [side, ...side.copies].some(isCited)).length > 1;
}

/** The audit with the stored findings that still hold. Nothing is asked of a model. */
export function withReading(audit: Audit, notes: ReadingNotes): Audit {
  const { situation, ledger, judgement } = audit;
  const desk = new Desk(situation, ledger, audit.mask, notes.told);
  const holding = notes.findings.flatMap((each) => {
    const finding = placed(desk, each);
    return finding ? { finding, subject: subjectOf(each) } : [];
  });
  const open = holding.filter(
    ({ finding, subject }) =>
      !(ledgerKey.note(doneNote(subject)) in ledger) &&
      ![...finding.places, ...finding.edits.map(({ at }) => at)].some(isOverruled) &&
      !whyNotEdited(desk, finding) &&
      !(finding.add && whyNotAdded(desk, finding.add)),
  );

  const answered = marksIn(ledger);
  const contradictions = open.filter(({ finding }) => finding.kind === 'contradiction');
  // Where a rule is certain and the reader is not, the rule's row is the one.
  const certain = audit.contradictions.filter(({ row }) => row.confidence === 'likely');
  const leading = contradictions.filter(
    ({ finding }) => finding.sure || !certain.some((listed) => covers(finding, listed)),
  );
  const rows = leading
    .filter(({ subject }) => !answered.has(subject))
    .map(({ finding, subject }) => rowOf(desk, finding, subject));
  const ruled = audit.contradictions.filter((listed) => !leading.some(({ finding }) => covers(finding, listed)));

  const offers = open
    .filter(({ finding: { kind, edits, add } }) => kind !== 'contradiction' && (edits.length > 0 || add))
    .map(({ finding, subject }) => offerOf(desk, finding, subject));
  noteRivals(offers);

  // Also where the finding has been carried out since, or the rules would offer its journal line again.
  const drawnOn = notes.findings
    .filter(({ kind, sure }) => sure || kind === 'insight')
    .flatMap(({ places, evidence }) => [...places, ...evidence].flatMap((each) => locate(desk, each) ?? []));
  const isDrawnOn = ({ file, statement }: Entry): boolean =>
    drawnOn.some(
      (at) => !at.isFile && at.page.path === file.path && at.start < statement.end && statement.start < at.end,
    );
  const coverage = lazy(() => coverageOf(desk, notes));
  return {
    ...audit,
    judgement: drawnOn.length
      ? { ...judgement, facts: judgement.facts.filter(({ entries }) => !entries.some(isDrawnOn)) }
      : judgement,
    contradictions: [...ruled, ...rows].sort(
      (x, y) => Number(x.row.confidence === 'possible') - Number(y.row.confidence === 'possible'),
    ),
    reading: {
      notes,
      offers,
      insights: open.flatMap(({ finding: { kind, why, sure, places }, subject }) =>
        kind === 'insight' ? { id: subject, why, sure, sources: places.map(quoteOf) } : [],
      ),
      get coverage() {
        return coverage();
      },
    },
  };
}
