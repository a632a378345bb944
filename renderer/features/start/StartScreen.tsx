import type { ErrorInfo } from '@shared/errors';
import { Bot, ChevronRight, FlaskConical, FolderOpen, type LucideIcon } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { useAuditOf } from '../../state/audit';
import { notifyError } from '../../state/notices';
import { openAtLine, useSearch } from '../../state/search';
import { chooseRoot, openRoot, openSample } from '../../state/session';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { splitPath } from '../../ui/format';
import { Logo } from '../../ui/Logo';
import { AgentSearch } from '../across/AgentSearch';
import { Disagreements } from '../across/Disagreements';
import { AgentList } from './AgentList';
import { ReaderOffer } from './ReaderOffer';
import './start.css';

interface Choice {
  key: string;
  name: string;
  detail: string;
  open: () => Promise<void>;
}

function Choices({
  title,
  icon: Icon,
  choices = [],
}: {
  title: string;
  icon: LucideIcon;
  choices?: Choice[];
}): ReactNode {
  const opening = useWorkspace((state) => state.opening);
  if (choices.length === 0) return null;
  return (
    <section className="start-list start-choices" aria-label={title}>
      <h2 className="section-title">{title}</h2>
      <ul>
        {choices.map(({ key, name, detail, open }) => (
          <li key={key}>
            <button type="button" disabled={opening} onClick={() => void open()}>
              <Icon data-tone="neutral" />
              <span className="grow">
                <strong>{name}</strong>
                <span className="small muted">{detail}</span>
              </span>
              <ChevronRight data-tone="neutral" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Problem({ problem: { message, roots } }: { problem: ErrorInfo }): ReactNode {
  if (!roots?.length)
    return (
      <Callout tone="danger" title="This folder can’t be maintained">
        {message}
      </Callout>
    );
  return (
    <>
      <Callout tone="info" title="This folder holds several agents">
        {message}
      </Callout>
      <Choices
        title="Choose an agent"
        icon={Bot}
        choices={roots.map((root) => ({
          key: root,
          name: splitPath(root).name,
          detail: root,
          open: () => openRoot(root),
        }))}
      />
    </>
  );
}

export function StartScreen(): ReactNode {
  const { opening, problem } = useWorkspace();
  const [revision, setRevision] = useState(0);
  const roots = useCall('listRoots', {}, revision);
  const samples = useCall('listSamples', {});
  const listError = roots.error ?? samples.error ?? roots.value?.problems.join(' ');
  const agents = roots.value?.roots.length ?? 0;
  const field = useRef<HTMLInputElement>(null);
  const isSearching = useSearch(({ text }) => text.trim() !== '') && agents > 0;
  useAuditOf(roots.value?.roots);
  useCommands({ search: agents > 0 && (() => field.current?.focus()) });
  const openFolder = (
    <Button
      variant={agents > 0 ? 'secondary' : 'primary'}
      size="large"
      icon={FolderOpen}
      title="Or drop a folder on this window"
      busy={opening}
      onClick={() => void chooseRoot().catch(notifyError)}
    >
      Open folder…
    </Button>
  );
  return (
    <main className="start" data-agents={agents > 1 ? 'several' : agents}>
      <div className="start-column">
        <header className="start-header">
          <Logo size={44} />
          <div className="grow">
            <h1>Winnow</h1>
            <p className="muted">Tend your agent’s memory. Nothing is written until you approve.</p>
          </div>
          {agents > 0 && openFolder}
        </header>
        {problem && <Problem problem={problem} />}
        {listError && <Callout tone="warning">{listError}</Callout>}
        {agents > 0 ? (
          <AgentSearch field={field} onOpen={(hit) => void openAtLine(hit)} />
        ) : (
          <div className="start-open">
            {openFolder}
            <p className="muted">or drop one here. Choose the folder that holds your agent’s memory files.</p>
          </div>
        )}
        <div className="start-home" hidden={isSearching}>
          <div className="start-main">
            <ReaderOffer />
            {roots.value && <AgentList agents={roots.value} onChange={() => setRevision((count) => count + 1)} />}
            <Choices
              title="Try a scratch copy of a sample"
              icon={FlaskConical}
              choices={samples.value?.map(({ layout, name, description }) => ({
                key: layout,
                name,
                detail: description,
                open: () => openSample(layout),
              }))}
            />
          </div>
          {agents > 1 && <Disagreements />}
        </div>
      </div>
    </main>
  );
}
