import { KIND_NAMES, type KindVerdict, reasonFor, TEXT_KINDS } from '@shared/kinds';
import type { ReactNode } from 'react';
import { correctKind } from './useKinds';
import './kinds.css';

interface KindSelectProps {
  root: string;
  path: string;
  /** Of a section, with the line of its heading. */
  verdict: KindVerdict & { line?: number; heading?: string };
}

export function KindSelect({ root, path, verdict }: KindSelectProps): ReactNode {
  const choose = (name: string): void => {
    const kind = TEXT_KINDS.find((each) => each === name && each !== verdict.detected);
    void correctKind(root, path, verdict.line, kind ?? null);
  };
  return (
    <select
      className="kind-select"
      aria-label={`Kind of ${verdict.heading ?? path}`}
      title={reasonFor(verdict)}
      value={verdict.kind}
      onChange={({ target }) => choose(target.value)}
    >
      {TEXT_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          {KIND_NAMES[kind]}
        </option>
      ))}
    </select>
  );
}
