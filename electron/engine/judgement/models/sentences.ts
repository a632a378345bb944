import type { Statement } from '../../documents/types';
import { maskFor } from '../../secrets/secrets';
import { withoutStamp } from '../durable/wording';
import type { Entry } from '../types';

/** The model reads about this much, and its cost grows faster than the length. */
export const LONGEST_SENTENCE = 320;
const LONGEST_SUBJECT = 60;
const DECORATION = /[\p{Extended_Pictographic}\ufe0f]+ ?/gu;

/** A statement as the model reads it, with secrets masked. */
export interface Sentence {
  /** Its own words, with a row's cells under their headers. */
  bare: string;
  /** The same after the subject that it stands under. */
  full: string;
}

function rowAsSentence({ header, cells }: NonNullable<Statement['table']>): string {
  const [subject = '', ...rest] = cells;
  const values = rest.flatMap((cell, at) => (cell ? (rest.length > 1 ? `${header[at + 1] ?? ''} ${cell}` : cell) : []));
  return `${subject}: ${values.join(', ')}`;
}

export function sentenceOf({ file, statement }: Entry): Sentence {
  const shown = (text: string): string => maskFor(file)(withoutStamp(text)).replace(DECORATION, '').trim();
  const bare = shown(statement.table ? rowAsSentence(statement.table) : statement.text).slice(0, LONGEST_SENTENCE);
  const [top] = file.document.headings;
  const headings = statement.headings.slice(top?.level === 1 && file.role !== 'store' ? 1 : 0);
  const above = statement.parents.at(-1) ?? headings.at(-1) ?? (file.role === 'store' ? file.document.title : '');
  const subject = above.length > LONGEST_SUBJECT ? '' : shown(above).replace(/[:：.。]$/, '');
  const isSaid = bare.toLowerCase().includes(subject.toLowerCase());
  return { bare, full: isSaid ? bare : `${subject}: ${bare}` };
}
