import type { Disagreement } from '@shared/across';
import type { Stretch } from '../desk/desk';

/** One value that a fact may have. */
export interface Position {
  /** The line that gives it. */
  kept: Stretch;
  /** What the other lines become. Null needs the person's wording. */
  corrections: { at: Stretch; text: string | null }[];
  recommended: boolean;
}

/** A disagreement at its lines in the joint root. */
export interface PlacedDisagreement extends Pick<Disagreement, 'why' | 'foundBy' | 'sure'> {
  positions: Position[];
}
