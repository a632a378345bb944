import type { FileKind, TextKind } from '@shared/kinds';
import { create } from 'zustand';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { useIsScanning, useReview } from '../../state/review';
import { type Loaded, useCall } from '../../state/useCall';
import { replan } from '../../state/watching';

const useCorrections = create<{ count: number }>(() => ({ count: 0 }));

/** Read again after each correction and each new plan. */
export function useKinds(root: string): Loaded<FileKind[]> {
  const corrections = useCorrections(({ count }) => count);
  const planned = useReview((state) => state.review?.plan.now);
  return useCall('kinds', { root }, `${corrections} ${planned}`, { waits: useIsScanning() });
}

/** Null leaves the kind to the rules. */
export async function correctKind(
  root: string,
  path: string,
  line: number | undefined,
  kind: TextKind | null,
): Promise<void> {
  try {
    await call('setKind', { root, path, line, kind });
    useCorrections.setState(({ count }) => ({ count: count + 1 }));
    await replan();
  } catch (error) {
    notifyError(error);
  }
}
