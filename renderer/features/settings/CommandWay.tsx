import { lineOf, wordsOf } from '@shared/command-line';
import { type CommandSettings, commandSettingsSchema, type LlmStatus, type ReaderWays, TERMS_NOTE } from '@shared/llm';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { Callout } from '../../ui/Callout';
import { FillIn } from './FillIn';
import { Limits, limitsDraft, limitsOf, ReaderSwitch } from './ReaderForm';
import { Setting } from '../../ui/Setting';

const HINT = 'It gets each packet on stdin and prints the answer. It runs without a shell, in an empty folder.';

interface CommandWayProps {
  status: LlmStatus;
  offers: ReaderWays['commands'];
  onSaved: (status: LlmStatus) => void;
}

export function CommandWay({ status, offers, onSaved }: CommandWayProps): ReactNode {
  const [line, setLine] = useState(lineOf(status.command?.argv ?? []));
  const [limits, setLimits] = useState(() => limitsDraft(commandSettingsSchema.shape, status.command));
  const argv = wordsOf(line);
  const { data, error } = commandSettingsSchema.safeParse({ argv, ...limitsOf(limits) });
  const chosen = offers.find((offer) => lineOf(offer.argv) === line);
  const save = async (command: CommandSettings): Promise<LlmStatus> => {
    const saved = await call('saveReaderCommand', { command });
    // A relative path has been made whole.
    setLine(lineOf(saved.command?.argv ?? []));
    return saved;
  };
  return (
    <>
      {offers.length > 0 && (
        <FillIn offers={offers} chosen={chosen} onChoose={(offer) => setLine(lineOf(offer.argv))} />
      )}
      <div className="reader-command">
        <Setting label="Command" hint={HINT} problem={argv ? undefined : 'A quote is not closed.'}>
          {(control) => (
            <textarea
              {...control}
              rows={3}
              spellCheck={false}
              value={line}
              onChange={({ target }) => setLine(target.value)}
            />
          )}
        </Setting>
      </div>
      <Callout tone="warning">{TERMS_NOTE}</Callout>
      <Limits draft={limits} error={error} onEdit={(change) => setLimits({ ...limits, ...change })} />
      <ReaderSwitch
        wanted={data}
        saved={status.command}
        replaces={status.settings !== null}
        save={save}
        onSaved={onSaved}
      />
    </>
  );
}
