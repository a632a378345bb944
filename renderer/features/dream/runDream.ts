import type { Params } from '@shared/api';
import { errorInfo } from '@shared/errors';
import { call } from '../../state/bridge';
import { decisionsSent, showReview, useReview } from '../../state/review';
import { currentRoot, isOpen } from '../../state/workspace';

/** Its plan becomes the review. Resolves to why it failed, if it did; the earlier review then stays. */
export async function runDream(request: Omit<Params<'dream'>, 'root'>): Promise<string | undefined> {
  const root = currentRoot();
  useReview.setState({ progress: { step: 'read' } });
  try {
    await decisionsSent();
    const review = await call('dream', { root, ...request });
    if (!isOpen(root)) return undefined;
    showReview(review);
    useReview.setState({ scanError: null, taken: [] });
    return undefined;
  } catch (error) {
    const { code, message } = errorInfo(error);
    return code === 'cancelled' ? undefined : message;
  } finally {
    if (isOpen(root)) useReview.setState({ progress: null });
  }
}
