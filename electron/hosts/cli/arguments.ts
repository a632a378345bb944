import { InvalidArgumentError } from 'commander';
import { makeDay } from '../../engine/documents/dates';
import type { Choices } from '../../services/choices';

/** A comma-separated list. The option may be repeated. */
export function list(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function instant(value: string): Date {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)(?:$|[T ])/.exec(value) ?? [];
  // A bare day would be midnight UTC, which is the day before in the Americas.
  const date = new Date(value.length === 10 ? `${value}T12:00:00` : value);
  if (makeDay(Number(year), Number(month), Number(day)) && !Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError('Give an ISO date or time, such as 2031-03-04T09:00:00Z.');
}

export function resolutions(value: string, earlier: Choices['resolve'] = {}): Choices['resolve'] {
  const entries = list(value).map((item) => {
    const [id = '', choice] = item.split('=');
    if (choice === 'a' || choice === 'b' || choice === 'both') return [id, choice] as const;
    throw new InvalidArgumentError('Give ID=a, ID=b or ID=both.');
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}
