import { maintainerOf, note } from '../../../../testing/maintainer';
import { addDays } from '../../../documents/dates';
import { blocks } from '../index';

export const { maintain, runOnce } = maintainerOf(blocks);

export const TODAY = '2026-12-25';
export const CLAIM = 'Microphones go into the dry box after every night outdoors.';

export function ago(days: number): string {
  return addDays(TODAY, -days);
}

/** A fresh block of middling confidence, unless `fields` say otherwise. */
export function block(fields: Record<string, string> = {}, body = CLAIM): string {
  const usual = { type: 'pattern', confidence: '0.8', source: 'session', created: '2026-01-10', updated: ago(1) };
  return note({ ...usual, tags: '[gear]', ...fields }, body);
}

export function summary(daysAgo: number, line: string, tags = '[]'): Record<string, string> {
  return { [`recall/${ago(daysAgo)}.md`]: note({ date: ago(daysAgo), tags }, `- ${line}`) };
}
