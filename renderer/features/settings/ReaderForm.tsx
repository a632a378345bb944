import { errorInfo } from '@shared/errors';
import { disclosureOf, type LlmStatus, type LlmTestResult, type ReaderSettings } from '@shared/llm';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { call } from '../../state/bridge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Disclosure } from '../../ui/Disclosure';
import { Setting } from '../../ui/Setting';

/** What an endpoint's form and a command's have in common. */

const LIMITS = [
  { name: 'packetKb', label: 'Packet size, in KB', hint: 'Lower it for a model with a small context.' },
  { name: 'maxCalls', label: 'Calls for one reading, at most', hint: undefined },
  { name: 'timeoutSeconds', label: 'Seconds to wait', hint: 'For each 10 KB of a packet.' },
] as const;

type Limit = (typeof LIMITS)[number]['name'];
export type LimitsDraft = Record<Limit, string>;

export function limitsDraft(
  shape: Record<Limit, z.ZodType<number>>,
  given?: Partial<Record<Limit, number>> | null,
): LimitsDraft {
  const text = (name: Limit): string => String(shape[name].parse(given?.[name]));
  return { packetKb: text('packetKb'), maxCalls: text('maxCalls'), timeoutSeconds: text('timeoutSeconds') };
}

export function limitsOf({ packetKb, maxCalls, timeoutSeconds }: LimitsDraft): Record<Limit, number> {
  return { packetKb: Number(packetKb), maxCalls: Number(maxCalls), timeoutSeconds: Number(timeoutSeconds) };
}

export function problemOf(error: z.ZodError | undefined, field: string): string | undefined {
  return error?.issues.find(({ path }) => path[0] === field)?.message;
}

interface LimitsProps {
  draft: LimitsDraft;
  error?: z.ZodError;
  onEdit: (change: Partial<LimitsDraft>) => void;
}

export function Limits({ draft, error, onEdit }: LimitsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure
      summary="Limits"
      open={isOpen || LIMITS.some(({ name }) => problemOf(error, name))}
      onOpenChange={setOpen}
    >
      <div className="reader-way">
        {LIMITS.map(({ name, label, hint }) => (
          <Setting key={name} label={label} hint={hint} problem={problemOf(error, name)}>
            {(control) => (
              <input
                {...control}
                inputMode="numeric"
                value={draft[name]}
                onChange={({ target }) => onEdit({ [name]: target.value })}
              />
            )}
          </Setting>
        ))}
      </div>
    </Disclosure>
  );
}

interface SwitchProps<Settings> {
  /** Undefined while the form is not valid. */
  wanted: Settings | undefined;
  /** Null unless this way is the one that is set. */
  saved: Settings | null;
  /** Whether the other way is set, which this one would replace. */
  replaces: boolean;
  /** Something beside the settings is still to be saved. */
  hasMore?: boolean;
  save: (settings: Settings) => Promise<LlmStatus>;
  onSaved: (status: LlmStatus) => void;
}

/** Says what is sent before it can be turned on. */
export function ReaderSwitch<Settings extends ReaderSettings>(props: SwitchProps<Settings>): ReactNode {
  const { wanted, saved, replaces, hasMore, save, onSaved } = props;
  const form = JSON.stringify(wanted);
  const isSaved = form === JSON.stringify(saved) && !hasMore;
  const [testing, setTesting] = useState(false);
  const [outcome, setOutcome] = useState<LlmTestResult & { form: string }>();
  const result = outcome?.form === form ? outcome : undefined;
  const fail = (cause: unknown): void => setOutcome({ ok: false, message: errorInfo(cause).message, form });
  const change = (saving: Promise<LlmStatus>): void => {
    setOutcome(undefined);
    saving.then(onSaved, fail);
  };
  const test = (): void => {
    setTesting(true);
    setOutcome(undefined);
    void call('testLlm', {})
      .then((tested) => setOutcome({ ...tested, form }), fail)
      .finally(() => setTesting(false));
  };
  return (
    <>
      {wanted && (
        <Callout tone={isSaved ? 'neutral' : 'info'} title={isSaved ? 'What is sent' : 'What will be sent'}>
          {disclosureOf(wanted)}
        </Callout>
      )}
      <div role="status">{result && <Callout tone={result.ok ? 'success' : 'danger'}>{result.message}</Callout>}</div>
      <div className="row">
        <span className="grow small muted">
          {isSaved && 'Test sends two invented lines, and none of your memory.'}
          {replaces && 'This takes the place of the reader that is on.'}
        </span>
        {saved && <Button onClick={() => change(call('saveLlm', { settings: null }))}>Turn off</Button>}
        {isSaved ? (
          <Button busy={testing} onClick={test}>
            Test
          </Button>
        ) : (
          <Button variant="primary" disabled={!wanted} onClick={() => wanted && change(save(wanted))}>
            {saved ? 'Save changes' : 'Turn on'}
          </Button>
        )}
      </div>
    </>
  );
}
