import { useMemo } from 'react';
import { useFindings } from '../../state/findings';
import { useReview } from '../../state/review';
import { type Mark, marksIn } from './marks';

/** By path. */
export function useMarks(): ReadonlyMap<string, Mark[]> {
  const review = useReview((state) => state.review);
  const findings = useFindings((state) => state.open);
  return useMemo(() => {
    const byPath = new Map<string, Mark[]>();
    for (const mark of review ? marksIn(review, findings) : []) {
      const own = byPath.get(mark.path);
      if (own) own.push(mark);
      else byPath.set(mark.path, [mark]);
    }
    return byPath;
  }, [review, findings]);
}
