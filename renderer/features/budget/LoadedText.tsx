import type { BudgetChoice, LoadedFileView, LoadedLine, MovablePassage } from '@shared/budget';
import { ArrowDownToLine, Check, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { formatNumber } from '../../ui/format';
import { choose } from './choose';

interface Row {
  line: number;
  endLine: number;
  passage?: MovablePassage;
}

const CHOICES: [BudgetChoice, string][] = [
  ['demote', 'Demote'],
  ['keep', 'Keep'],
];

function range(line: number, endLine: number): string {
  return endLine > line ? `lines ${line}–${endLine}` : `line ${line}`;
}

/** A passage is one row; every other line is a row by itself. */
function rowsOf({ lines, passages }: LoadedFileView): Row[] {
  const starting = new Map(passages.map((passage) => [passage.line, passage]));
  const rows: Row[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const passage = starting.get(line);
    rows.push({ line, endLine: passage?.endLine ?? line, passage });
    line = passage?.endLine ?? line;
  }
  return rows;
}

function Line({ number, line: { text, cut } }: { number: number; line: LoadedLine }): ReactNode {
  return (
    <div
      className="budget-line"
      data-cut={cut && (cut[1] - cut[0] < text.length ? 'part' : 'whole')}
      data-heading={/^#{1,6} /.test(text) || undefined}
    >
      <span className="budget-line-number">{number}</span>
      <span>
        {cut ? text.slice(0, cut[0]) : text}
        {cut && <mark>{text.slice(...cut)}</mark>}
        {cut && text.slice(cut[1])}
      </span>
    </div>
  );
}

function Controls({
  file,
  passage,
  where,
}: {
  file: LoadedFileView;
  passage: MovablePassage;
  where: string;
}): ReactNode {
  const { choice, movedBy, size } = passage;
  return (
    <div className="budget-controls">
      {movedBy && (
        <Badge tone="info" icon={ArrowDownToLine}>
          Moves
        </Badge>
      )}
      {choice === 'demote' && !movedBy && (
        <span title="Its proposal was rejected, or another proposal removes these lines.">
          <Badge tone="warning">Not planned</Badge>
        </span>
      )}
      {file.budget.unit !== 'lines' && <span className="budget-passage-size muted">{formatNumber(size)}</span>}
      {CHOICES.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-label={`${label} ${where}`}
          aria-pressed={choice === value}
          onClick={() => choose(file.path, [passage], choice === value ? null : value)}
        >
          {choice === value && <Check />}
          {label}
        </button>
      ))}
    </div>
  );
}

/** The file line by line, with what is cut off shaded and a choice beside everything that can move. */
export function LoadedText({ file }: { file: LoadedFileView }): ReactNode {
  const { lines, cutLabel } = file;
  const [first, last] = [lines.findIndex(({ cut }) => cut) + 1, lines.findLastIndex(({ cut }) => cut) + 1];
  if (lines.length === 0) return <p className="budget-blank muted">{file.path} is empty, or could not be read.</p>;
  return rowsOf(file).map(({ line, endLine, passage }) => (
    <div key={line} className="budget-passage" data-line={line}>
      {line <= first && first <= endLine && (
        <p className="budget-cut-label">
          <Scissors />
          {cutLabel}: {range(first, last)}
        </p>
      )}
      <div>
        {lines.slice(line - 1, endLine).map((each, at) => (
          <Line key={at} number={line + at} line={each} />
        ))}
      </div>
      {passage && <Controls file={file} passage={passage} where={range(line, endLine)} />}
      {line <= last && last <= endLine && endLine < lines.length && (
        <p className="budget-cut-label">
          <Scissors />
          End of the cut
        </p>
      )}
    </div>
  ));
}
