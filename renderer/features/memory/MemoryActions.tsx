import type { Place } from '@shared/plan';
import type { ReactNode } from 'react';

interface MemoryActionsProps {
  /** Line 0 is a whole file, and a heading's line is its section. Edit is offered for one place only. */
  places: Place[];
  /** Offers E, D, M and F while it is on screen. */
  takesKeys?: boolean;
  /** Icons without their words, for a row of a list. */
  isCompact?: boolean;
}

export function MemoryActions({ places }: MemoryActionsProps): ReactNode {
  return places.length > 0 && null;
}
