import { type FileKind, KIND_NAMES, reasonFor, TEXT_KINDS, type TextKind } from '@shared/kinds';
import { Fragment, type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { KindSelect } from './KindSelect';

const USES: Record<TextKind, string> = {
  standing: 'What the agent takes to be true now. It is checked for everything.',
  record: 'True of its day, like a journal or a log. Two records never conflict.',
  reference: 'A specification, report or brief. Only its links and secrets are checked.',
};
/** A root can have thousands of journals. */
const MOST_SHOWN = 200;

interface KindsSheetProps {
  root: string;
  files: FileKind[];
  onClose: () => void;
}

export function KindsSheet({ root, files, onClose }: KindsSheetProps): ReactNode {
  const [filter, setFilter] = useState('');
  // By what the rules found, so that a row stays where it is when it is corrected.
  const rank = ({ detected }: FileKind): number => ['reference', 'standing', 'record'].indexOf(detected);
  const matching = files
    .filter(({ path }) => path.toLowerCase().includes(filter.toLowerCase()))
    .sort((a, b) => rank(a) - rank(b));
  return (
    <Sheet
      title="Kinds of text"
      description="The kind decides what a text is checked for. Correct any that is wrong; no file changes."
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <dl className="kinds-legend small">
        {TEXT_KINDS.map((kind) => (
          <div key={kind}>
            <dt>{KIND_NAMES[kind]}</dt>
            <dd className="muted">{USES[kind]}</dd>
          </div>
        ))}
      </dl>
      <input
        className="kinds-filter"
        type="search"
        aria-label="Filter files"
        placeholder="Filter files"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <ul className="kinds-list">
        {matching.slice(0, MOST_SHOWN).map((file) => (
          <Fragment key={file.path}>
            {[{ ...file, heading: undefined, line: undefined }, ...file.sections].map((verdict) => (
              <li key={verdict.line ?? 0} data-section={verdict.line !== undefined}>
                <div className="grow">
                  <p>{verdict.heading ?? file.path}</p>
                  <p className="small muted">{reasonFor(verdict)}</p>
                </div>
                <KindSelect root={root} path={file.path} verdict={verdict} />
              </li>
            ))}
          </Fragment>
        ))}
      </ul>
      {matching.length === 0 && <p className="muted">No file has that in its path.</p>}
      {matching.length > MOST_SHOWN && (
        <p className="small muted">
          {MOST_SHOWN} of {matching.length} files are shown. Filter to find another.
        </p>
      )}
    </Sheet>
  );
}
