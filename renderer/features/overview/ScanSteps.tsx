import { SCAN_STEPS, type ScanStep } from '@shared/api';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScanProgress } from '../../state/review';
import { Spinner } from '../../ui/Spinner';

const LABELS: Record<ScanStep, string> = {
  read: 'Read files',
  parse: 'Find statements',
  judge: 'Compare',
  plan: 'Plan changes',
};

export function ScanSteps({ progress }: { progress: ScanProgress }): ReactNode {
  const current = SCAN_STEPS.indexOf(progress.step);
  return (
    <>
      <ol className="scan-steps" aria-label="Steps">
        {SCAN_STEPS.map((step, index) => (
          <li key={step} aria-current={index === current ? 'step' : undefined}>
            {index < current && <CircleCheck />}
            {index === current && <Spinner />}
            {index > current && <Circle />}
            {LABELS[step]}
          </li>
        ))}
      </ol>
      <span className="small muted truncate" role="status">
        {progress.detail}
      </span>
    </>
  );
}
