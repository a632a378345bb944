import { bySteps, type RememberedKind } from '@shared/remembered';
import { CheckCheck, type LucideIcon, Pin, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { useCall } from '../../state/useCall';
import { replan } from '../../state/watching';
import { useWorkspace } from '../../state/workspace';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { Disclosure } from '../../ui/Disclosure';
import './remembered.css';

const KINDS: Record<RememberedKind, { label: string; icon: LucideIcon; action: string }> = {
  pinned: { label: 'Pinned', icon: Pin, action: 'Unpin' },
  rejected: { label: 'Rejected', icon: X, action: 'Ask again' },
  answered: { label: 'Answered', icon: CheckCheck, action: 'Ask again' },
};

function Entries({ root }: { root: string }): ReactNode {
  const [revision, setRevision] = useState(0);
  const runs = useWorkspace((state) => state.history.length);
  const { value: entries, error } = useCall('remembered', { root }, `${revision} ${runs}`);
  const forget = async (key: string): Promise<void> => {
    await call('forget', { root, key });
    setRevision((last) => last + 1);
    await replan();
  };

  if (error) return <Callout tone="danger">{error}</Callout>;
  if (!entries) return null;
  if (entries.length === 0)
    return (
      <p className="muted">
        Nothing yet. Pins appear here at once; rejections and answers that change no line, when you apply them.
      </p>
    );
  return (
    <ul className="remembered">
      {bySteps(entries).map(({ key, kind, text, members }) => {
        const { label, icon, action } = KINDS[kind];
        return (
          <li key={key}>
            <Badge icon={icon}>{label}</Badge>
            {members.length > 0 ? (
              <Disclosure summary={text}>
                <ul className="muted small">
                  {members.map((member) => (
                    <li key={member.key} className="row">
                      <span className="grow">{member.text}</span>
                      <LinkButton
                        aria-label={`${action}: ${member.text}`}
                        onClick={() => void forget(member.key).catch(notifyError)}
                      >
                        {action}
                      </LinkButton>
                    </li>
                  ))}
                </ul>
              </Disclosure>
            ) : (
              <span>{text}</span>
            )}
            <Button size="small" aria-label={`${action}: ${text}`} onClick={() => void forget(key).catch(notifyError)}>
              {action}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

/** The open agent's pins, rejections and answers, each with a way to take it back. */
export function RememberedList(): ReactNode {
  const root = useWorkspace((state) => state.overview?.root);
  if (!root) return null;
  return (
    <Card title="Remembered decisions">
      <Entries root={root} />
    </Card>
  );
}
