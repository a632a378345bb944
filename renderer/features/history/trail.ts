import type { Place } from '@shared/plan';
import { create } from 'zustand';

/** The fact whose trail is shown, above whatever screen asked for it. */
export const useTrail = create<{ place: Place | null }>(() => ({ place: null }));

export function showTrail(place: Place): void {
  useTrail.setState({ place });
}

export function closeTrail(): void {
  useTrail.setState({ place: null });
}
