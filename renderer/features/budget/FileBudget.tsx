import type { LoadedFileView, StartFile } from '@shared/budget';
import type { Proposal } from '@shared/plan';
import { type ReactNode, useRef } from 'react';
import { showProposal } from '../../state/navigation';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { formatNumber, plural } from '../../ui/format';
import { BudgetGauge } from './BudgetGauge';
import { choose } from './choose';
import { LoadedText } from './LoadedText';
import { SectionSizes } from './SectionSizes';
import { SizeChart } from './SizeChart';
import { StartFiles } from './StartFiles';

interface FileBudgetProps {
  file: LoadedFileView;
  proposals: Proposal[];
}

function Outlook({ file: { passages, willFit, isIdentity, lines }, proposals }: FileBudgetProps): ReactNode {
  const moving = passages.filter(({ movedBy }) => movedBy);
  const movers = new Set(moving.map(({ movedBy }) => movedBy));
  const first = proposals.find(({ id }) => movers.has(id));
  const isHeld = proposals.some(({ id, heldBy }) => movers.has(id) && heldBy.length > 0);
  const action = first && (
    <Button size="small" onClick={() => showProposal(first.id)}>
      Review {movers.size > 1 ? 'the moves' : 'the move'}
    </Button>
  );
  if (isIdentity)
    return (
      <Callout tone="warning" title="It does not fit">
        No proposal shortens the agent’s instructions. Shorten the file by hand.
      </Callout>
    );
  if (!willFit)
    return (
      <Callout tone="warning" title="It does not fit with this plan" action={action}>
        {passages.length > moving.length
          ? 'Demote more lines, or release some that you keep.'
          : passages.length > 0
            ? 'What is left cannot be moved. Unpin some lines, or shorten the file by hand.'
            : 'Nothing here can be moved elsewhere, so the file itself has to get shorter.'}
      </Callout>
    );
  const moves = `${plural(moving.length, 'passage')} will move out once you approve${isHeld ? ' and answer the open contradictions' : ''}.`;
  return (
    <Callout tone="success" title={lines.some(({ cut }) => cut) ? 'It fits with this plan' : 'It fits'} action={action}>
      {first ? moves : `Nothing has to move.${passages.length > 0 ? ' You can still demote lines to make room.' : ''}`}
    </Callout>
  );
}

export function FileBudget({ file, proposals, start }: FileBudgetProps & { start: StartFile[] }): ReactNode {
  const { budget, lines, passages, path } = file;
  const text = useRef<HTMLDivElement>(null);
  const scrollTo = (line: number): void => {
    const rows = [...(text.current?.querySelectorAll<HTMLElement>('[data-line]') ?? [])];
    rows.findLast((row) => Number(row.dataset.line) <= line)?.scrollIntoView();
  };
  const firstCut = lines.findIndex(({ cut }) => cut) + 1;
  const chosen = passages.filter(({ choice }) => choice);
  return (
    <div className="budget-screen">
      <section className="budget-top" aria-label="Size against the limit">
        <div className="stack">
          <BudgetGauge budget={budget} afterLabel="With the plan" />
          <p className="muted small">{file.rule}</p>
        </div>
        <div aria-live="polite">
          <Outlook file={file} proposals={proposals} />
        </div>
      </section>
      <div className="budget-file">
        <div className="budget-file-bar row small">
          <span className="grow muted">{plural(lines.length, 'line')}</span>
          {chosen.length > 0 && (
            <LinkButton onClick={() => choose(path, chosen, null)}>Clear {plural(chosen.length, 'choice')}</LinkButton>
          )}
          {firstCut > 0 && (
            <LinkButton onClick={() => scrollTo(firstCut)}>Go to the cut, line {formatNumber(firstCut)}</LinkButton>
          )}
        </div>
        <div ref={text} className="budget-text" tabIndex={0} role="region" aria-label={`Lines of ${path}`}>
          <LoadedText file={file} />
        </div>
      </div>
      <div className="budget-side stack" tabIndex={0} role="group" aria-label="Sizes">
        {start.length > 1 && <StartFiles files={start} />}
        <Card title="Size over time">
          <SizeChart series={file.series} budget={budget} />
        </Card>
        {file.sections.some(({ title }) => title) && (
          <Card title="Size by section" aside={<span className="muted small">{budget.unit}</span>}>
            <SectionSizes file={file} onShow={scrollTo} />
          </Card>
        )}
      </div>
    </div>
  );
}
