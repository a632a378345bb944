import type { DreamOutcome } from '@shared/dream';
import { count } from '@shared/wording';
import type { ReportInput } from '../contract/types';
import { bulletsOf } from './lists';

/** `outcome` is that of the applied proposals. */
export function dreamReport({ applied, left }: ReportInput, outcome: DreamOutcome): string {
  const { cycleType, seed, stats, insights, failures } = outcome;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length ? [`## ${heading}`, bulletsOf(lines).join('\n')] : [];
  return `${[
    `Cycle ${cycleType}, seed ${seed}: ${count(applied.length, 'proposal')} applied, ${count(stats.phase4_novelSynapses, 'synapse')} added and ${stats.phase3_synapsesStrengthened} strengthened.`,
    ...section(
      'Failed',
      failures.map(({ phase, message }) => `${phase}: ${message}`),
    ),
    ...section(
      'Changes',
      applied.flatMap(({ kind, title }) => (kind === 'summarize' || kind === 'relate' ? [] : title)),
    ),
    ...section(
      'Insights kept',
      insights.map(({ title, text }) => `${title}: ${text}`),
    ),
    ...section(
      'Left',
      left.map(({ title, why }) => `${title} (${why})`),
    ),
  ].join('\n\n')}\n`;
}
