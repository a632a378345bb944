import type { FileDiff } from '@shared/plan';
import type { ReactNode } from 'react';
import { Callout } from '../Callout';
import { Spinner } from '../Spinner';
import { describeChange } from './fileChange';
import { FileDiffView } from './FileDiffView';
import type { Editing } from './MonacoDiff';

interface DiffStackProps {
  /** Absent while loading. */
  diffs?: FileDiff[];
  error?: string;
  whenEmpty: string;
  editingOf?: (diff: FileDiff) => Editing | undefined;
}

export function DiffStack({ diffs, error, whenEmpty, editingOf }: DiffStackProps): ReactNode {
  if (error)
    return (
      <Callout tone="danger" title="The diff could not be made">
        {error}
      </Callout>
    );
  if (!diffs)
    return (
      <p className="row muted" aria-busy>
        <Spinner />
        Preparing the diff…
      </p>
    );
  if (diffs.length === 0) return <Callout tone="neutral">{whenEmpty}</Callout>;
  return (
    <div className="stack">
      {diffs.map((diff) => (
        <FileDiffView key={describeChange(diff).path} diff={diff} editing={editingOf?.(diff)} />
      ))}
    </div>
  );
}
