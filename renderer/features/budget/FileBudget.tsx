import type { LoadedFileView, StartFile } from '@shared/budget';
import type { Proposal } from '@shared/plan';
import { Ruler } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { showProposal } from '../../state/navigation';
import { takeBack, useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { currentRoot } from '../../state/workspace';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { formatNumber, plural } from '../../ui/format';
import { BudgetGauge } from './BudgetGauge';
import { useChoices } from './choose';
import { LoadedText } from './LoadedText';
import { SectionSizes } from './SectionSizes';
import { linesOf, NO_SELECTION, placesOf, selected } from './selection';
import { SelectionBar } from './SelectionBar';
import { SizeChart } from './SizeChart';
import { StartFiles } from './StartFiles';

interface FileBudgetProps {
  file: LoadedFileView;
  proposals: Proposal[];
}

function Outlook({ file: { path, passages, willFit, isIdentity, lines }, proposals }: FileBudgetProps): ReactNode {
  const { value: abilities } = useCall('abilities', { root: currentRoot(), places: [{ path, line: 1, endLine: 1 }] });
  const moving = passages.filter(({ movedBy }) => movedBy);
  const movers = new Set(moving.map(({ movedBy }) => movedBy));
  const first = proposals.find(({ id }) => movers.has(id));
  const isHeld = proposals.some(({ id, heldBy }) => movers.has(id) && heldBy.length > 0);
  const action = first && (
    <Button size="small" onClick={() => showProposal(first.id)}>
      Review {movers.size > 1 ? 'the moves' : 'the move'}
    </Button>
  );
  if (!willFit && abilities?.actions.length === 0)
    return (
      <Callout tone="warning" title="It does not fit">
        {abilities.limit} Shorten it in an editor.
      </Callout>
    );
  if (isIdentity && !willFit)
    return (
      <Callout tone="warning" title="It does not fit">
        No proposal shortens the agent’s instructions. Select lines below to edit, move or remove them.
      </Callout>
    );
  if (!willFit)
    return (
      <Callout tone="warning" title="It does not fit with this plan" action={action}>
        {passages.length > moving.length
          ? 'Select lines below to demote, edit or remove them.'
          : passages.length > 0
            ? 'What is left cannot be demoted. Select lines below to edit or remove them, or unpin some.'
            : 'The file itself has to get shorter. Select lines below to edit or remove them.'}
      </Callout>
    );
  const moves = `${plural(moving.length, 'passage')} will move out once you approve${isHeld ? ' and answer the open contradictions' : ''}.`;
  return (
    <Callout
      tone="neutral"
      icon={Ruler}
      title={lines.some(({ cut }) => cut) ? 'It fits with this plan' : 'It fits'}
      action={action}
    >
      {moving.length > 0
        ? moves
        : `Nothing has to move.${passages.length > 0 ? ' You can still demote lines to make room.' : ''}`}
    </Callout>
  );
}

export function FileBudget({ file: planned, proposals, start }: FileBudgetProps & { start: StartFile[] }): ReactNode {
  const { passages, choose, isPlanning } = useChoices(planned);
  const file = { ...planned, passages };
  const { budget, lines, path } = file;
  const [selection, setSelection] = useState(NO_SELECTION);
  const covered = linesOf(lines, selection);
  const ownChanges = proposals.filter(({ byHand }) => byHand).flatMap(({ sources }) => sources);
  const canTakeBack = useReview((state) => state.taken.length > 0);
  useCommands({ takeBack: canTakeBack && (() => void takeBack()) });
  const text = useRef<HTMLDivElement>(null);
  const goToLine = (line: number): void => {
    setSelection(selected(lines, selection, line, 'only'));
    text.current?.querySelectorAll('.budget-line')[line - 1]?.scrollIntoView();
    text.current?.focus();
  };
  const firstCut = lines.findIndex(({ cut }) => cut) + 1;
  const chosen = passages.filter(({ choice }) => choice);
  return (
    <div className="budget-screen">
      <section className="budget-top" aria-label="Size against the limit" aria-busy={isPlanning}>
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
          <span className="grow muted">
            {plural(lines.length, 'line')}
            {isPlanning && ' · Planning again…'}
          </span>
          {chosen.length > 0 && (
            <LinkButton onClick={() => choose(chosen, null)}>Clear {plural(chosen.length, 'choice')}</LinkButton>
          )}
          {firstCut > 0 && (
            <LinkButton onClick={() => goToLine(firstCut)}>Go to the cut, line {formatNumber(firstCut)}</LinkButton>
          )}
        </div>
        <LoadedText
          ref={text}
          file={file}
          selection={selection}
          covered={new Set(covered)}
          changed={new Set(ownChanges.flatMap((each) => (each.path === path ? each.line : [])))}
          onSelect={setSelection}
          choose={choose}
        />
        {lines.length > 0 && (
          <SelectionBar places={placesOf(path, lines, covered)} passages={passages} choose={choose} />
        )}
      </div>
      <div className="budget-side stack" tabIndex={0} role="group" aria-label="Sizes">
        {start.length > 1 && <StartFiles files={start} />}
        <Card title="Size over time">
          <SizeChart series={file.series} budget={budget} />
        </Card>
        {file.sections.some(({ title }) => title) && (
          <Card title="Size by section" aside={<span className="muted small">{budget.unit}</span>}>
            <SectionSizes file={file} onShow={goToLine} />
          </Card>
        )}
      </div>
    </div>
  );
}
