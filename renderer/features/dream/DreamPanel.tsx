import { CYCLE_TYPES, type CycleType } from '@shared/dream';
import type { Plan } from '@shared/plan';
import { ArrowRight, Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { goTo } from '../../state/navigation';
import { useReview } from '../../state/review';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { CYCLES, totalsOf } from './cycles';
import { Earlier } from './Earlier';
import { Insights } from './Insights';
import { runDream } from './runDream';
import './DreamPanel.css';

export function DreamPanel(): ReactNode {
  const root = useWorkspace((state) => state.overview?.root);
  const plan = useReview((state) => state.review?.plan);
  const isScanning = useReview((state) => state.progress !== null);
  const [cycleType, setCycleType] = useState<CycleType>('full');
  const [saveArtifacts, setSaveArtifacts] = useState(false);
  const [last, setLast] = useState<{ runs: number; error?: string }>({ runs: 0 });
  const run = async (): Promise<void> => {
    const error = await runDream({ cycleType, saveArtifacts });
    setLast(({ runs }) => ({ runs: runs + 1, error }));
  };
  return (
    <section className="dream" aria-label="Dream">
      <div className="dream-run">
        <select aria-label="Cycle" value={cycleType} onChange={({ target }) => setCycleType(target.value as CycleType)}>
          {CYCLE_TYPES.map((type) => (
            <option key={type} value={type}>
              {CYCLES[type].name}
            </option>
          ))}
        </select>
        <Button variant="primary" icon={Moon} busy={isScanning} onClick={() => void run()}>
          Run dream
        </Button>
      </div>
      <p className="dream-note">
        {CYCLES[cycleType].does} Nothing lasts until you approve it in Review. Your decisions on maintenance are kept
        for when you return to it.
      </p>
      <Checkbox checked={saveArtifacts} onChange={setSaveArtifacts}>
        Also propose saving insights as files
      </Checkbox>
      {last.error && (
        <Callout tone="danger" title="The dream failed">
          {last.error}
        </Callout>
      )}
      {plan && <Outcome plan={plan} />}
      {root && <Earlier root={root} runs={last.runs} />}
    </section>
  );
}

function Outcome({ plan: { dream, proposals } }: { plan: Plan }): ReactNode {
  if (!dream) return null;
  return (
    <>
      <h3>This dream</h3>
      <p className="dream-note" role="status">
        {totalsOf(dream.stats)}. {dream.notes.join(' ')}
      </p>
      {dream.failures.map(({ phase, message }) => (
        <Callout key={phase} tone="danger" title={`The ${phase} phase failed`}>
          {message}
        </Callout>
      ))}
      {proposals.length > 0 && (
        <Button icon={ArrowRight} onClick={() => goTo('review')}>
          Review {plural(proposals.length, 'proposal')}
        </Button>
      )}
      <Insights insights={dream.insights} />
    </>
  );
}
