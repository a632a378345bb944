import { maintainerOf, type Run, type RunOptions } from '../../../../testing/maintainer';
import { addDays } from '../../../documents/dates';
import { impressions } from '..';

export const TODAY = '2026-12-25';
export const FILE = 'impressions/811204937265418241.jsonl';
export const NOTES = 'relationships/ida.md';
export const { maintain, runOnce } = maintainerOf(impressions);

export const UNRELATED = [
  'Keeps bees on the roof',
  'Plays the oboe',
  'Collects old maps',
  'Bakes rye bread',
  'Studies Portuguese',
  'Restores bicycles',
  'Grows chillies indoors',
  'Coaches junior chess',
  'Knits socks',
  'Photographs lichen',
  'Sails a dinghy',
  'Brews ginger beer',
];

export function line(what: string, age = 0, weight = 2, more: object = {}): string {
  const when = `${addDays(TODAY, -age)}T08:00:00Z`;
  return `${JSON.stringify({ who: 'ida', what, when, weight, context_type: 'chat', ...more })}\n`;
}

export function maintainLines(lines: string[], options?: RunOptions): Promise<Run> {
  return maintain({ [FILE]: lines.join('') }, options);
}

export function recordsOf({ files }: Pick<Run, 'files'>): Record<string, unknown>[] {
  const lines = (files[FILE] ?? '').split('\n').filter(Boolean);
  return lines.map((each) => JSON.parse(each) as Record<string, unknown>);
}

export function whatsOf(run: Pick<Run, 'files'>): unknown[] {
  return recordsOf(run).map(({ what }) => what);
}
