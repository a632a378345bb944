import type { Disagreement, RootOutcome, RootPreview } from '@shared/across';
import { errorInfo } from '@shared/errors';
import { type ReactNode, useState } from 'react';
import { noteWritten } from '../../state/audit';
import { call } from '../../state/bridge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { DiffStack } from '../../ui/diff/DiffStack';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { GuardWarning } from '../review/GuardWarning';
import { Choices, LinesByAgent, Rewordings } from './Answer';
import { Outcome } from './Outcome';
import { correctionsOf, ownChoice, type Rewording, rewordingsOf } from './rewordings';

function Preview({ preview, direct }: { preview: RootPreview; direct: boolean }): ReactNode {
  const { agent, diffs, guarded, problem } = preview;
  return (
    <section className="stack" aria-label={agent}>
      <h3>{agent}</h3>
      {guarded.length > 0 && (
        <GuardWarning files={guarded}>{!direct && 'You get a patch to hand to the agent.'}</GuardWarning>
      )}
      <DiffStack diffs={diffs} error={problem} whenEmpty="Nothing changes here." />
    </section>
  );
}

interface SettleSheetProps {
  disagreement: Disagreement;
  onDismiss: () => void;
  onClose: () => void;
}

/** Three steps: the answer, its diffs, and what came of it in each root. */
export function SettleSheet({ disagreement, onDismiss, onClose }: SettleSheetProps): ReactNode {
  const { id, why, lines } = disagreement;
  const choices = [...disagreement.choices, ownChoice(lines)];
  const [chosen, setChosen] = useState<number>();
  // By choice, so that a look at another costs no wording.
  const [edited, setEdited] = useState<Record<number, Rewording[]>>({});
  const [previews, setPreviews] = useState<RootPreview[]>();
  const [outcomes, setOutcomes] = useState<RootOutcome[]>();
  const [direct, setDirect] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const choice = choices[chosen ?? -1];
  const rewordings = edited[chosen ?? -1] ?? (choice ? rewordingsOf(choice, lines) : []);
  const corrections = correctionsOf(rewordings);

  const attempt = (work: Promise<void>): void => {
    setBusy(true);
    setProblem(undefined);
    void work.catch((error: unknown) => setProblem(errorInfo(error).message)).finally(() => setBusy(false));
  };
  const apply = async (): Promise<void> => {
    const results = await call('settleDisagreement', { id, corrections, direct });
    setOutcomes(results);
    noteWritten(results.map(({ root }) => root));
  };
  const frame = { description: why, locked: busy, onClose };
  const failure = problem && <Callout tone="danger">{problem}</Callout>;

  if (outcomes)
    return (
      <Sheet key="outcomes" {...frame} title="What came of it" footer={<Button onClick={onClose}>Done</Button>}>
        <ul className="stack">
          {outcomes.map((outcome) => (
            <Outcome key={outcome.root} outcome={outcome} />
          ))}
        </ul>
      </Sheet>
    );
  if (previews) {
    const changing = previews.filter(({ diffs }) => diffs.length > 0).length;
    return (
      <Sheet
        key="previews"
        {...frame}
        title="What will be written"
        footer={
          <>
            <div className="row grow">
              {previews.some(({ guarded }) => guarded.length > 0) && (
                <Checkbox checked={direct} onChange={setDirect}>
                  Write guarded files directly
                </Checkbox>
              )}
            </div>
            <Button disabled={busy} onClick={() => setPreviews(undefined)}>
              Back
            </Button>
            <Button
              variant="primary"
              busy={busy}
              disabled={changing === 0}
              // The second half of a double click on the step before lands here.
              onClick={({ detail }) => detail < 2 && attempt(apply())}
            >
              Apply to {plural(changing, 'agent')}
            </Button>
          </>
        }
      >
        {failure}
        {previews.map((preview) => (
          <Preview key={preview.root} preview={preview} direct={direct} />
        ))}
      </Sheet>
    );
  }
  return (
    <Sheet
      {...frame}
      title="Settle a disagreement"
      footer={
        <>
          <div className="grow">
            <Button variant="ghost" disabled={busy} onClick={onDismiss}>
              These don’t disagree
            </Button>
          </div>
          <Button disabled={busy} onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="primary"
            busy={busy}
            disabled={Object.keys(corrections).length === 0}
            onClick={() => attempt(call('previewSettlement', { id, corrections }).then(setPreviews))}
          >
            Show the changes
          </Button>
        </>
      }
    >
      {failure}
      <LinesByAgent lines={lines} />
      <Choices choices={choices} chosen={chosen} onChoose={setChosen} />
      {chosen !== undefined && (
        <Rewordings rewordings={rewordings} onChange={(changed) => setEdited({ ...edited, [chosen]: changed })} />
      )}
    </Sheet>
  );
}
