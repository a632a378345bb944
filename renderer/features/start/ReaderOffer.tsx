import { BookOpenText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { ReaderSetup } from '../settings/ReaderSetup';

const DECLINED_KEY = 'reader-declined';

/** Shown until a reader is set, a skill is installed, or the person declines. */
export function ReaderOffer(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [declined, setDeclined] = useState(() => localStorage.getItem(DECLINED_KEY) !== null);
  const status = useCall('llmStatus', {}, isOpen).value;
  const agents = useCall('skillTargets', {}, isOpen).value;
  const ways = useCall('readerWays', {}).value;
  if (!status || !agents || !ways) return null;
  const hasReader = Boolean(status.settings ?? status.command) || agents.some(({ installed }) => installed);
  const found = [...agents, ...ways.commands, ...ways.endpoints.filter(({ isFound }) => isFound)];
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(new Set(found.map(({ name }) => name)));
  const decline = (): void => {
    localStorage.setItem(DECLINED_KEY, 'yes');
    setDeclined(true);
  };
  return (
    <>
      {!declined && !hasReader && (
        <Callout
          tone="info"
          icon={BookOpenText}
          title="Let a model read the memory"
          action={
            <div className="row">
              <Button variant="ghost" onClick={decline}>
                Not now
              </Button>
              <Button onClick={() => setOpen(true)}>Set up a reader…</Button>
            </div>
          }
        >
          It finds what rules cannot. {names ? `You can use ${names}, found here.` : 'Any chat or API will do.'} Nothing
          is sent until you ask.
        </Callout>
      )}
      {isOpen && <ReaderSetup onClose={() => setOpen(false)} />}
    </>
  );
}
