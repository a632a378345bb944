import type { Agents } from '@shared/agents';
import type { RootListing } from '@shared/review';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useAudit } from '../../state/audit';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { openRoot } from '../../state/session';
import { useWorkspace } from '../../state/workspace';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import { Path } from '../../ui/Path';
import { AgentFigures } from './AgentFigures';

function Agent({
  agent: { root, title, isSample },
  onForget,
}: {
  agent: RootListing;
  onForget: () => void;
}): ReactNode {
  const opening = useWorkspace((state) => state.opening);
  const row = useRef<HTMLLIElement>(null);
  // A root is read only once its row is in view, and never ahead of one that is being opened.
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || opening || !row.current) return;
    const observer = new IntersectionObserver((entries) => setSeen(entries.some((entry) => entry.isIntersecting)));
    observer.observe(row.current);
    return () => observer.disconnect();
  }, [seen, opening]);
  return (
    <li ref={row} className="agent" aria-label={title}>
      <div className="row">
        <button type="button" className="agent-open row grow" disabled={opening} onClick={() => void openRoot(root)}>
          <strong className="truncate">{title}</strong>
          {isSample && <Badge>Sample</Badge>}
          <span className="grow muted">
            <Path path={root} />
          </span>
        </button>
        <Button
          variant="ghost"
          size="small"
          icon={X}
          aria-label="Forget"
          title="Forget this agent. Its files and its history stay."
          onClick={onForget}
        />
      </div>
      <div className="agent-figures small">{seen && <AgentFigures root={root} />}</div>
    </li>
  );
}

export function AgentList({
  agents: { roots, forgotten, lookedIn },
  onChange,
}: {
  agents: Agents;
  onChange: () => void;
}): ReactNode {
  const checked = useAudit(({ audits }) => roots.filter(({ root }) => audits[root]).length);
  const forget = (root: string, isForgotten: boolean): void =>
    void call('forgetRoot', { root, forgotten: isForgotten }).then(onChange, notifyError);
  return (
    <>
      {roots.length > 0 && (
        <section className="start-list" aria-label="On this machine">
          <div className="row section-title">
            <h2 className="grow section-title">On this machine</h2>
            <span role="status">{checked < roots.length && `${checked} of ${roots.length} checked…`}</span>
          </div>
          <ul>
            {roots.map((agent) => (
              <Agent key={agent.root} agent={agent} onForget={() => forget(agent.root, true)} />
            ))}
          </ul>
        </section>
      )}
      {forgotten.length > 0 && (
        <Disclosure summary={plural(forgotten.length, 'forgotten agent')}>
          <ul className="stack">
            {forgotten.map(({ root, title }) => (
              <li key={root} className="row">
                <span className="grow">
                  <Path path={root} />
                </span>
                <Button size="small" aria-label={`Bring back ${title}`} onClick={() => forget(root, false)}>
                  Bring back
                </Button>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      {roots.length + forgotten.length === 0 && (
        <Disclosure summary="No agents were found in the usual places">
          <ul className="small muted">
            {lookedIn.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}
