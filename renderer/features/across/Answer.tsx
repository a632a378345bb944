import type { AgentLine, Choice } from '@shared/across';
import { type ReactNode, useId } from 'react';
import { Badge } from '../../ui/Badge';
import { Checkbox } from '../../ui/Checkbox';
import { Path } from '../../ui/Path';
import { byAgent } from './byAgent';
import type { Rewording } from './rewordings';

const ROLES: Record<AgentLine['role'], string | null> = {
  memory: null,
  instructions: 'Instruction file',
  fixed: 'Never changed',
};

export function LinesByAgent({ lines }: { lines: AgentLine[] }): ReactNode {
  return (
    <dl className="across-lines">
      {byAgent(lines).map(({ root, agent, items }) => (
        <div key={root}>
          <dt>{agent}</dt>
          {items.map(({ id, text, shownPath, line, endLine, role }) => (
            <dd key={id}>
              <blockquote>{text}</blockquote>
              <span className="row small muted">
                <Path path={shownPath} line={line} endLine={endLine} />
                {ROLES[role] && <Badge>{ROLES[role]}</Badge>}
              </span>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

interface ChoicesProps {
  choices: Choice[];
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

export function Choices({ choices, chosen, onChoose }: ChoicesProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="across-fields">
      <legend className="section-title">Which is true?</legend>
      {choices.map(({ says, recommended }, index) => (
        <label key={index} className="across-choice row">
          <input type="radio" name={name} checked={index === chosen} onChange={() => onChoose(index)} />
          <span className="grow">{says}</span>
          {recommended && <Badge tone="info">Recommended</Badge>}
        </label>
      ))}
    </fieldset>
  );
}

function noteOn({ line, text, isTicked }: Rewording): string | null {
  if (!isTicked) return line.role === 'instructions' ? 'An instruction file changes only if you tick it.' : null;
  if (text === line.text) return 'This line needs your wording, or it is left as it is.';
  return text.trim() ? null : 'The line will be removed.';
}

function RewordingField({
  rewording,
  onChange,
}: {
  rewording: Rewording;
  onChange: (to: Rewording) => void;
}): ReactNode {
  const { line, text, isTicked } = rewording;
  const place = `${line.shownPath}:${line.line}`;
  const note = noteOn(rewording);
  const noteId = useId();
  return (
    <div className="across-rewording">
      <Checkbox checked={isTicked} onChange={(checked) => onChange({ ...rewording, isTicked: checked })}>
        <span className="truncate">
          <strong>{line.agent}</strong> <span className="muted">{place}</span>
        </span>
      </Checkbox>
      <textarea
        className="reading-field"
        aria-label={`New text for ${line.agent}, ${place}`}
        aria-describedby={noteId}
        spellCheck={false}
        maxLength={10_000}
        disabled={!isTicked}
        value={text}
        onChange={({ target }) => onChange({ ...rewording, text: target.value })}
      />
      <p id={noteId} className="small muted">
        {note}
      </p>
    </div>
  );
}

interface RewordingsProps {
  rewordings: Rewording[];
  onChange: (rewordings: Rewording[]) => void;
}

export function Rewordings({ rewordings, onChange }: RewordingsProps): ReactNode {
  return (
    <fieldset className="across-fields">
      <legend className="section-title">What the other lines become</legend>
      {rewordings.length === 0 && <p className="muted">No line that says otherwise can be changed.</p>}
      {rewordings.map((rewording, index) => (
        <RewordingField
          key={rewording.line.id}
          rewording={rewording}
          onChange={(changed) => onChange(rewordings.with(index, changed))}
        />
      ))}
    </fieldset>
  );
}
