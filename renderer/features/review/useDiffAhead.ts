import type { Plan } from '@shared/plan';
import { useEffect } from 'react';
import { prefetchDiff } from '../editing/useProposalDiff';

/** Long enough that the present diff is drawn first, and that a held key fetches nothing ahead. */
const DELAY_MS = 45;

/** Fetches the diffs that the next key may lead to, and has an editor work out the first of them. */
export function useDiffAhead(plan: Plan, ids: string[]): void {
  const wanted = [...new Set(ids)].join();
  useEffect(() => {
    let isWanted = true;
    const prepare = async (): Promise<void> => {
      const [first] = wanted.split(',').map((id) => prefetchDiff(plan, id));
      const diff = (await first)?.value?.diffs.find(({ before, after }) => before !== after);
      if (typeof diff?.before !== 'string' || diff.after === null) return;
      const { prepareComparison } = await import('../../ui/diff/editors');
      if (isWanted) prepareComparison(diff.before, diff.after);
    };
    const timer = wanted ? setTimeout(() => void prepare(), DELAY_MS) : undefined;
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [plan, wanted]);
}
