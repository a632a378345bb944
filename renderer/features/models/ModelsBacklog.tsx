import { describeBacklog } from '@shared/models';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelScan, useReview } from '../../state/review';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import './models.css';

/** Shown while the built-in plan stands in for that of the models. */
export function ModelsBacklog(): ReactNode {
  const backlog = useReview((state) => (state.review && !state.progress ? state.backlog : null));
  if (!backlog) return null;
  return (
    <Callout
      tone="info"
      icon={Sparkles}
      title="The models are still reading"
      action={<Button onClick={cancelScan}>Stop</Button>}
    >
      <progress className="models-progress" aria-label="Reading" value={backlog.done} max={backlog.total} />
      {describeBacklog(backlog)}. You can review the built-in results meanwhile; your decisions carry over.
    </Callout>
  );
}
