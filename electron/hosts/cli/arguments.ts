import fs from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import type { Choices } from '@shared/calls/plans';
import { SIDE_LETTERS } from '@shared/decisions';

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
  const [, day] = /^((?:19|2[01])\d\d-\d\d-\d\d)(?:$|[T ])/.exec(value) ?? [];
  // A bare day would be midnight UTC, which is the day before in the Americas.
  const date = new Date(value.length === 10 ? `${value}T12:00:00` : value);
  if (z.iso.date().safeParse(day).success && !Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError('Give an ISO date or time, such as 2031-03-04T09:00:00Z.');
}

export function resolutions(value: string, earlier: Choices['resolve'] = {}): Choices['resolve'] {
  const entries = list(value).map((item) => {
    const [id = '', choice] = item.split('=');
    const known = [...SIDE_LETTERS, 'both' as const].find((each) => each === choice);
    if (known) return [id, known] as const;
    throw new InvalidArgumentError('Give ID=a, ID=b or ID=both. A third side is c.');
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

/** Not a list, since a wording may have commas. The option may be repeated. */
export function wordings(value: string, earlier: Choices['wording'] = {}): Choices['wording'] {
  const [, id, text] = /^([^=]+)=\s*(\S[^]*)$/.exec(value) ?? [];
  if (id === undefined || text === undefined)
    throw new InvalidArgumentError('Give ID=TEXT, with the line as it should read.');
  return { ...earlier, [id]: text };
}

export function existingFolder(value: string): string {
  const folder = path.resolve(value);
  if (fs.existsSync(folder) && fs.statSync(folder).isDirectory()) return folder;
  throw new InvalidArgumentError('Give a folder that exists.');
}
