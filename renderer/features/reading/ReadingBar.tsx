import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ReadingOutcome, showOutcome, stopReading, useReading } from '../../state/reading';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import './reading.css';

function Outcome({ title, accepted, dropped, problems }: ReadingOutcome): ReactNode {
  return (
    <Callout
      tone={problems.length + dropped.length > 0 ? 'warning' : 'info'}
      title={`${title}: ${plural(accepted, 'finding')} taken`}
      action={<Button onClick={() => showOutcome(null)}>Dismiss</Button>}
    >
      {problems.map((problem, at) => (
        <p key={at}>{problem}</p>
      ))}
      {dropped.length > 0 && (
        <Disclosure summary={`${plural(dropped.length, 'finding')} dropped`}>
          <ul className="reading-dropped" tabIndex={0} aria-label="Dropped findings">
            {dropped.map(({ why }, at) => (
              <li key={at}>{why}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </Callout>
  );
}

/** Stands above every screen, so that the review can be used while a reading goes on. */
export function ReadingBar(): ReactNode {
  const { progress, outcome } = useReading();
  if (!progress && !outcome) return null;
  return (
    <section className="reading-bar" aria-label="Reading" aria-live="polite">
      {progress && (
        <Callout
          tone="info"
          icon={BookOpen}
          title={`Reading: ${progress.done} of ${plural(progress.packets, 'packet')} answered`}
          action={<Button onClick={stopReading}>Stop</Button>}
        >
          {plural(progress.accepted, 'finding')} so far. You can review meanwhile, and Stop keeps what has come.
        </Callout>
      )}
      {outcome && <Outcome {...outcome} />}
    </section>
  );
}
