import { dayInName } from '../../../documents/dates';
import type { Day } from '../../../documents/types';
import type { Tree } from '../../../tree/tree';
import { isNote, isReadme, storeFolder } from '../places';
import { type Month, MONTH_FOLDER, monthOf, QUARTER_FOLDER } from './calendar';

/** A file in the daily store that belongs to a month: a log, an attachment or the month's README. */
export interface MonthFile {
  path: string;
  month: Month;
  /** The month's folder that it is in; null while it lies loose. */
  folder: string | null;
  /** Its path within a month's folder. */
  name: string;
  day: Day | null;
}

export type Log = MonthFile & { day: Day };

export function monthFiles(tree: Tree): MonthFile[] {
  const daily = storeFolder(tree, 'daily');
  return tree.paths(daily).flatMap((path) => {
    const parts = path.slice(daily.length + 1).split('/');
    if (QUARTER_FOLDER.test(parts[0] ?? '')) parts.shift();
    const folded = parts.length > 1 && MONTH_FOLDER.test(parts[0] ?? '') ? parts.shift() : undefined;
    const name = parts.join('/');
    const day = dayInName(parts[0] ?? '');
    const month = folded ?? (day && monthOf(day));
    return month ? [{ path, month, name, day, folder: folded ? path.slice(0, -name.length - 1) : null }] : [];
  });
}

export function isLog(file: MonthFile): file is Log {
  return file.day !== null && isNote(file.path) && !isReadme(file.name.split('/')[0] ?? '');
}

export function newestFirst(logs: Log[]): Log[] {
  const order = ({ day, name }: Log): string => `${day} ${name.replace(/\.md$/i, '')}`;
  return logs.toSorted((a, b) => (order(a) < order(b) ? 1 : -1));
}
