import { describeCoverage } from '@shared/reading';
import type { ReactNode } from 'react';
import { openSheet, useNavigation } from '../../state/navigation';
import { offerReading, useReading } from '../../state/reading';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { copyRequest } from './copyRequest';

export function ReadingCard(): ReactNode {
  const coverage = useReview((state) => state.review?.plan.reading);
  const isSettingUp = useNavigation((state) => state.sheet === 'reader');
  const isReading = useReading((state) => state.progress !== null);
  const { value: reader, error } = useCall('reader', {}, isSettingUp);
  const isDue = !!coverage && coverage.readBytes < coverage.bytes;
  return (
    <Card title="Reader" aside={<span className="small muted truncate">{reader?.name}</span>}>
      <p className="reading-coverage">
        {error ?? (coverage ? describeCoverage(coverage) : <span className="muted">Not checked yet</span>)}
      </p>
      <div className="row reading-actions">
        {reader === null ? (
          <Button onClick={() => openSheet('reader')}>Set up a reader</Button>
        ) : (
          <Button disabled={!isDue || isReading} onClick={() => offerReading()}>
            Read now…
          </Button>
        )}
        <Button disabled={isReading} onClick={() => openSheet('tell')}>
          Tell Winnow what changed
        </Button>
        <Button variant="ghost" disabled={!isDue} onClick={() => void copyRequest()}>
          Copy request
        </Button>
        <Button variant="ghost" onClick={() => openSheet('paste')}>
          Paste answer
        </Button>
      </div>
    </Card>
  );
}
