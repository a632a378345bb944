import type { PlanOption } from '@shared/options';
import { STAGES } from '@shared/plan';
import type { ReactNode } from 'react';
import type { ScanOptions } from '../../state/review';
import { Checkbox } from '../../ui/Checkbox';
import { STAGE_LABELS } from './headline';

const SWITCH_LABELS: Record<Exclude<PlanOption, 'only'>, string> = {
  saveReport: 'Save the report with the memory',
  catchUp: 'Catch up on older journals',
  markJournals: 'Mark journals as consolidated',
  runNote: 'Leave a note in today’s journal',
  redact: 'Propose redacting secrets',
};

interface Props {
  offered: PlanOption[];
  options: ScanOptions;
  onChange: (options: ScanOptions) => void;
}

export function RunOptions({ offered, options, onChange }: Props): ReactNode {
  return offered.map((option) =>
    option === 'only' ? (
      <select
        key={option}
        aria-label="Stages"
        value={options.only ?? ''}
        onChange={({ target }) => onChange({ ...options, only: STAGES.find((stage) => stage === target.value) })}
      >
        <option value="">Daily logs and topical stores</option>
        {STAGES.map((stage) => (
          <option key={stage} value={stage}>
            Only {STAGE_LABELS[stage]}
          </option>
        ))}
      </select>
    ) : (
      <Checkbox
        key={option}
        checked={options[option] ?? false}
        onChange={(on) => onChange({ ...options, [option]: on })}
      >
        {SWITCH_LABELS[option]}
      </Checkbox>
    ),
  );
}
