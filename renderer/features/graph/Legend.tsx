import type { ReactNode } from 'react';
import { type Mark, MARKS, type Memory } from './model';

const ALL_MARKS = Object.keys(MARKS) as Mark[];

export function marksOf(memory: Memory): Mark[] {
  return ALL_MARKS.filter((mark) => memory[mark]);
}

/** The shape that the map draws. */
export function Shape({ mark }: { mark?: Mark }): ReactNode {
  return <span className="graph-shape" data-mark={mark} />;
}

export function Legend(): ReactNode {
  return (
    <ul className="graph-float graph-legend" aria-label="Legend">
      <li>
        <Shape /> Size is resonance
      </li>
      {ALL_MARKS.map((mark) => (
        <li key={mark}>
          <Shape mark={mark} /> {MARKS[mark]}
        </li>
      ))}
    </ul>
  );
}
