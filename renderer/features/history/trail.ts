import type { Quote } from '@shared/plan';
import { create } from 'zustand';

/** A line may hold several facts, which their words tell apart. */
export type Fact = Omit<Quote, 'text'> & { text?: string };

/** The fact whose trail is shown, above whatever screen asked for it. */
export const useTrail = create<{ place: Fact | null }>(() => ({ place: null }));

export function showTrail(place: Fact): void {
  useTrail.setState({ place });
}

export function closeTrail(): void {
  useTrail.setState({ place: null });
}
