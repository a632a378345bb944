import {
  type EndpointOffer,
  type LlmSettings,
  type LlmSettingsChange,
  llmSettingsSchema,
  type LlmStatus,
} from '@shared/llm';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { FillIn } from './FillIn';
import { LlmKey, useLlmKey } from './LlmKey';
import { Limits, type LimitsDraft, limitsDraft, limitsOf, problemOf, ReaderSwitch } from './ReaderForm';
import { Setting } from '../../ui/Setting';

type Draft = LimitsDraft & Record<'provider' | 'url' | 'model', string>;

const FIELDS = [
  { name: 'url', label: 'Base URL', placeholder: 'http://localhost:11434/v1' },
  { name: 'model', label: 'Model', placeholder: 'qwen3:8b' },
] as const;

function draftOf(settings: LlmSettingsChange | null): Draft {
  const { provider = 'openai', url = '', model = '' } = settings ?? {};
  return { provider, url, model, ...limitsDraft(llmSettingsSchema.shape, settings) };
}

interface EndpointWayProps {
  status: LlmStatus;
  offers: EndpointOffer[];
  onSaved: (status: LlmStatus) => void;
}

export function EndpointWay({ status, offers, onSaved }: EndpointWayProps): ReactNode {
  const [draft, setDraft] = useState(() => draftOf(status.settings));
  const key = useLlmKey();
  const { data, error } = llmSettingsSchema.safeParse({ ...draft, ...limitsOf(draft) });
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  const chosen = offers.find(({ settings }) => settings.url === draft.url);
  const save = async (settings: LlmSettings): Promise<LlmStatus> => {
    await key.keepFor(settings.url);
    return call('saveLlm', { settings });
  };
  return (
    <>
      <FillIn offers={offers} chosen={chosen} onChoose={(offer) => setDraft(draftOf(offer.settings))} />
      <Setting label="Protocol">
        {(control) => (
          <select {...control} value={draft.provider} onChange={({ target }) => edit({ provider: target.value })}>
            <option value="openai">OpenAI (also Ollama, llama.cpp)</option>
            <option value="anthropic">Anthropic</option>
          </select>
        )}
      </Setting>
      {FIELDS.map(({ name, label, placeholder }) => (
        <Setting key={name} label={label} problem={draft.url ? problemOf(error, name) : undefined}>
          {(control) => (
            <input
              {...control}
              placeholder={placeholder}
              spellCheck={false}
              value={draft[name]}
              onChange={({ target }) => edit({ [name]: target.value })}
            />
          )}
        </Setting>
      ))}
      <LlmKey {...key} />
      <Limits draft={draft} error={error} onEdit={edit} />
      <ReaderSwitch
        wanted={data}
        saved={status.settings}
        replaces={status.command !== null}
        hasMore={key.typed.trim() !== ''}
        save={save}
        onSaved={onSaved}
      />
    </>
  );
}
