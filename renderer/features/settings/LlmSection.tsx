import { errorInfo } from '@shared/errors';
import { disclosureOf, type LlmSettings, llmSettingsSchema, type LlmTestResult } from '@shared/llm';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { LlmKey } from './LlmKey';
import { Setting } from './Setting';

type Draft = Record<Exclude<keyof LlmSettings, 'packetKb'>, string>;

const { shape } = llmSettingsSchema;
const FIELDS = [
  { name: 'url', label: 'Base URL', placeholder: 'http://localhost:11434/v1' },
  { name: 'model', label: 'Model', placeholder: 'qwen3:8b' },
  { name: 'maxCalls', label: 'Calls for one plan, at most', inputMode: 'numeric' },
  { name: 'timeoutSeconds', label: 'Seconds to wait for a reply', inputMode: 'numeric' },
] as const;

function draftOf(settings: LlmSettings | null): Draft {
  return {
    provider: settings?.provider ?? 'openai',
    url: settings?.url ?? '',
    model: settings?.model ?? '',
    maxCalls: String(shape.maxCalls.parse(settings?.maxCalls)),
    timeoutSeconds: String(shape.timeoutSeconds.parse(settings?.timeoutSeconds)),
  };
}

function LlmForm({ initial }: { initial: LlmSettings | null }): ReactNode {
  const [saved, setSaved] = useState(initial);
  const [draft, setDraft] = useState(() => draftOf(initial));
  const [testing, setTesting] = useState(false);
  const [result, setResult] = useState<LlmTestResult>();
  const { data, error } = llmSettingsSchema.safeParse({
    ...draft,
    maxCalls: Number(draft.maxCalls),
    timeoutSeconds: Number(draft.timeoutSeconds),
  });
  const isSaved = JSON.stringify(data) === JSON.stringify(saved);
  const problemOf = (name: keyof Draft): string | undefined =>
    draft[name] || saved ? error?.issues.find(({ path }) => path[0] === name)?.message : undefined;
  const fail = (cause: unknown): void => setResult({ ok: false, message: errorInfo(cause).message });
  const edit = (change: Partial<Draft>): void => {
    setDraft({ ...draft, ...change });
    setResult(undefined);
  };
  const save = (settings: LlmSettings | null): void => {
    setResult(undefined);
    call('saveLlm', { settings }).then((status) => setSaved(status.settings), fail);
  };
  const test = (): void => {
    setTesting(true);
    setResult(undefined);
    void call('testLlm', {})
      .then(setResult, fail)
      .finally(() => setTesting(false));
  };
  return (
    <Card title="LLM" aside={saved ? <Badge tone="success">On</Badge> : <Badge>Off</Badge>}>
      <p className="muted">Optional. It words merges and summaries, and gives a second opinion on contradictions.</p>
      <Setting label="Protocol">
        {(control) => (
          <select {...control} value={draft.provider} onChange={({ target }) => edit({ provider: target.value })}>
            <option value="openai">OpenAI (also Ollama, llama.cpp)</option>
            <option value="anthropic">Anthropic</option>
          </select>
        )}
      </Setting>
      {FIELDS.map(({ name, label, ...input }) => (
        <Setting key={name} label={label} problem={problemOf(name)}>
          {(control) => (
            <input
              {...control}
              {...input}
              value={draft[name]}
              onChange={({ target }) => edit({ [name]: target.value })}
            />
          )}
        </Setting>
      ))}
      <LlmKey url={shape.url.safeParse(draft.url).data} />
      <Callout
        tone={data && !isSaved ? 'info' : 'neutral'}
        title={data && (isSaved ? 'What is sent' : 'What will be sent')}
      >
        {disclosureOf(data ?? saved)}
      </Callout>
      <div role="status">{result && <Callout tone={result.ok ? 'success' : 'danger'}>{result.message}</Callout>}</div>
      <div className="row">
        <span className="grow small muted">{isSaved && 'Test sends two invented lines, and none of your memory.'}</span>
        {saved && <Button onClick={() => save(null)}>Turn off</Button>}
        {isSaved ? (
          <Button busy={testing} onClick={test}>
            Test
          </Button>
        ) : (
          <Button variant="primary" disabled={!data} onClick={() => data && save(data)}>
            {saved ? 'Save changes' : 'Turn on'}
          </Button>
        )}
      </div>
    </Card>
  );
}

export function LlmSection(): ReactNode {
  const { value, error } = useCall('llmStatus', {});
  if (error) return <Callout tone="danger">{error}</Callout>;
  return value && <LlmForm initial={value.settings} />;
}
