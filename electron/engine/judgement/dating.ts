import { memoized } from '../collections';
import { dayInPath, findDates } from '../documents/dates';
import { dayField } from '../documents/fields';
import type { Day } from '../documents/types';
import { STAMP } from '../text/lexicon';
import type { Entry, SourceFile } from './types';

const STAMP_FIELDS = ['last_confirmed', 'updated', 'last_updated', 'modified', 'date', 'created'];
/** A date says when a line was written if it opens the line or stands in brackets. Elsewhere it is part of the fact. */
const STAMP_BEFORE = /^\W{0,3}$|[(（[][^()（）]{0,12}$|(?:as of|since|自|截至) ?$/i;

function firstDay(value: unknown): Day | undefined {
  return typeof value === 'string' ? findDates(value)[0]?.day : undefined;
}

const dayOfFile = memoized(({ path }: SourceFile) => dayInPath(path));

export interface Dating {
  day: Day;
  /** A file's own stamp does not say when each of its lines was written, so it never dismisses a conflict. */
  reliable: boolean;
}

/** When a statement was written: by its own text, then its headings, its file's name and its front matter. */
export function datingOf({ file, statement }: Entry, today: Day): Dating | null {
  const { text, record, parents, headings } = statement;
  const named = dayOfFile(file);
  if (file.role === 'journal' && named && named <= today) return { day: named, reliable: true };
  const stamp = findDates(text).find(({ start, day }) => day <= today && STAMP_BEFORE.test(text.slice(0, start)))?.day;
  const title = file.role === 'index' ? file.document.title : '';
  const isFileStamp = (label: string): boolean => label === title || STAMP.test(label);
  const above = [...headings, ...parents]
    .filter((label) => !isFileStamp(label))
    .reverse()
    .map(firstDay);
  const own = [firstDay(record?.when), stamp, ...above, named].find((day) => day && day <= today);
  if (own) return { day: own, reliable: true };
  // An index is stamped whenever any of its lines changes.
  if (file.role === 'index') return null;
  const stamped = STAMP_FIELDS.map((field) => dayField(file.document, field)).find(Boolean);
  return stamped ? { day: stamped, reliable: false } : null;
}

/** Sorts statements by when they were written. */
export function momentOf(entry: Entry, today: Day): string {
  const { file, statement } = entry;
  const day = datingOf(entry, today)?.day ?? '';
  return `${day} ${file.path.replace(/\.\w+$/, '')} ${String(statement.start).padStart(9, '0')}`;
}
