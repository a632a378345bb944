import { OctagonAlert, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelScan, scan, useReview } from '../../state/review';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Spinner } from '../../ui/Spinner';

/** Stands in for a screen that needs a plan, and says why there is none. */
export function NoPlan(): ReactNode {
  const { progress, scanError } = useReview();
  if (progress)
    return (
      <EmptyState icon={<Spinner />} title="Checking the memory…" action={<Button onClick={cancelScan}>Cancel</Button>}>
        {progress.detail}
      </EmptyState>
    );
  const retry = <Button onClick={() => void scan()}>Check now</Button>;
  if (scanError && scanError.code !== 'cancelled') {
    return (
      <EmptyState icon={<OctagonAlert data-tone="danger" />} title="The memory could not be checked" action={retry}>
        {scanError.message}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<ScanSearch data-tone="neutral" />} title="Not checked yet" action={retry}>
      Checking only reads the files.
    </EmptyState>
  );
}
