import type { SkillTarget } from '@shared/calls/skill';
import { errorInfo } from '@shared/errors';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call, desktop } from '../../state/bridge';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';

function Agent({ target }: { target: SkillTarget }): ReactNode {
  const [{ agent, name, installed, connect }, setTarget] = useState(target);
  const [isCopied, setCopied] = useState(false);
  const [problem, setProblem] = useState<string>();
  const fail = (error: unknown): void => setProblem(errorInfo(error).message);
  const install = (): void => {
    setProblem(undefined);
    call('installSkill', { agent }).then(setTarget, fail);
  };
  const copy = (): void => {
    desktop()
      .copyText(connect)
      .then(() => setCopied(true), fail);
  };
  return (
    <div className="reader-agent" role="group" aria-label={name}>
      <div className="row">
        <strong className="grow">{name}</strong>
        {installed ? <Badge tone="success">Skill installed</Badge> : <Button onClick={install}>Install skill</Button>}
      </div>
      {problem && <Callout tone="danger">{problem}</Callout>}
      {installed && (
        <>
          <p className="small muted">Run this once in a terminal, so that {name} can reach Winnow:</p>
          <div className="row">
            <code className="grow">{connect}</code>
            <Button icon={isCopied ? Check : Copy} onClick={copy}>
              {isCopied ? 'Copied' : 'Copy'}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

export function AgentWay({ agents }: { agents: SkillTarget[] }): ReactNode {
  if (agents.length === 0) {
    return (
      <p>
        Claude Code, Codex and OpenClaw were not found on this machine. Any other agent can read once you register{' '}
        <code>winnow mcp</code> with it as an MCP server.
      </p>
    );
  }
  return (
    <>
      <p>
        Install the skill, then tell your agent <strong>“Tidy your memory with Winnow”</strong>. It reads with the model
        that it already uses, and its findings wait here for you. No key is needed.
      </p>
      {agents.map((target) => (
        <Agent key={target.agent} target={target} />
      ))}
    </>
  );
}
