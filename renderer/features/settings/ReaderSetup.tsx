import type { SkillTarget } from '@shared/calls/skill';
import { type LlmStatus, type ReaderWays, summaryOf } from '@shared/llm';
import { Bot, ClipboardCopy, Server, SquareTerminal } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { Sheet } from '../../ui/Sheet';
import { AgentWay } from './AgentWay';
import { CommandWay } from './CommandWay';
import { EndpointWay } from './EndpointWay';
import '../../ui/segments.css';
import './settings.css';
import './reader-setup.css';

const PURPOSE =
  'A language model reads the memory for what is outdated, repeated or worth keeping. Winnow checks its citations, and you approve every change.';

const WAYS = [
  { way: 'agent', label: 'Your agent', icon: Bot },
  { way: 'endpoint', label: 'An endpoint', icon: Server },
  { way: 'command', label: 'A command', icon: SquareTerminal },
  { way: 'paste', label: 'Copy and paste', icon: ClipboardCopy },
] as const;

interface Found {
  initial: LlmStatus;
  ways: ReaderWays;
  agents: SkillTarget[];
}

/** What is set, else the least work on this machine. A command is never the first suggestion. */
function firstWay({ initial, agents }: Found): (typeof WAYS)[number]['way'] {
  if (initial.command) return 'command';
  return agents.length && !initial.settings ? 'agent' : 'endpoint';
}

function Ways(found: Found): ReactNode {
  const [status, setStatus] = useState(found.initial);
  const set = status.settings ?? status.command;
  // Each way stays mounted, so that a look at another loses nothing that was typed.
  const panels = {
    agent: <AgentWay agents={found.agents} />,
    endpoint: <EndpointWay status={status} offers={found.ways.endpoints} onSaved={setStatus} />,
    command: <CommandWay status={status} offers={found.ways.commands} onSaved={setStatus} />,
    paste: <PasteWay />,
  };
  return (
    <Tabs.Root className="reader-way" defaultValue={firstWay(found)}>
      <div className="row reader-tabs">
        <Tabs.List className="segments" aria-label="Ways to read">
          {WAYS.map(({ way, label, icon: Icon }) => (
            <Tabs.Trigger key={way} className="row" value={way}>
              <Icon />
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {set && <Badge tone="success">On: {summaryOf(set).name}</Badge>}
      </div>
      {WAYS.map(({ way }) => (
        <Tabs.Content key={way} className="reader-way" value={way} tabIndex={-1} forceMount>
          {panels[way]}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

function PasteWay(): ReactNode {
  return (
    <>
      <p>Any chat with a capable model will do, and there is nothing to set up.</p>
      <ol className="reader-steps">
        <li>
          Open an agent’s memory, and choose <strong>Copy request</strong>. It holds the memory’s text, with recognised
          secrets masked.
        </li>
        <li>Send it in your chat, and copy the whole reply.</li>
        <li>
          Choose <strong>Paste answer</strong>. Its findings join the review.
        </li>
      </ol>
    </>
  );
}

function LoadedWays(): ReactNode {
  const [status, ways, agents] = [useCall('llmStatus', {}), useCall('readerWays', {}), useCall('skillTargets', {})];
  const error = status.error ?? ways.error ?? agents.error;
  if (error) return <Callout tone="danger">{error}</Callout>;
  if (!status.value || !ways.value || !agents.value) return null;
  return <Ways initial={status.value} ways={ways.value} agents={agents.value} />;
}

export function ReaderSection(): ReactNode {
  return (
    <Card title="Reader">
      <p className="muted">{PURPOSE}</p>
      <LoadedWays />
    </Card>
  );
}

export function ReaderSetup({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Sheet
      title="Set up a reader"
      description={PURPOSE}
      onClose={onClose}
      footer={<Button onClick={onClose}>Close</Button>}
    >
      <div className="reader-setup">
        <LoadedWays />
      </div>
    </Sheet>
  );
}
