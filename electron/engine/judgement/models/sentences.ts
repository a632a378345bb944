import type { Statement } from '../../documents/types';
import type { Reading } from '../claims/readings';
import { withoutStamp } from '../durable/wording';
import { createMask, findSecrets } from '../../secrets/secrets';
import type { SourceFile } from '../types';

/** The models read about this much, and their cost grows faster than the length. */
export const LONGEST_SENTENCE = 320;
const LONGEST_SUBJECT = 60;
const DECORATION = /[\p{Extended_Pictographic}\ufe0f]+ ?/gu;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}]/u;
const ACCENTED_WORD = /(?:^| )\p{Ll}*[à-öø-ɏ]/gu;

/** A name or a loan word may have an accent, but not several common words. */
function isEnglish(text: string): boolean {
  return !NOT_LATIN.test(text) && (text.match(ACCENTED_WORD)?.length ?? 0) < 2;
}

function rowAsSentence({ header, cells }: NonNullable<Statement['table']>): string {
  const [subject = '', ...rest] = cells;
  const values = rest.flatMap((cell, at) => (cell ? (rest.length > 1 ? `${header[at + 1] ?? ''} ${cell}` : cell) : []));
  return `${subject}: ${values.join(', ')}`;
}

/** The innermost parent, heading or title that names something which the statement does not. */
function subjectOf({ context, entry, norms }: Reading): string {
  const { headings, parents } = entry.statement;
  const above = [...headings, ...parents];
  const at = context.labels.findLastIndex(({ terms }) => terms.length > 0);
  const label = context.labels[at];
  if (!label || label.terms.some((term) => norms.has(term))) return '';
  const text = label.from === 'file' ? entry.file.document.title : above.at(at - context.labels.length);
  return text && text.length <= LONGEST_SUBJECT ? withoutStamp(text).replace(/[:：.。]$/, '') : '';
}

/** A statement as the models read it. */
export interface Sentence {
  /** Its own words, with a row's cells under their headers. */
  bare: string;
  /** The same after the subject that it stands under. */
  full: string;
  /** It is in English, as far as the classifier is concerned, which reads nothing else. */
  english: boolean;
  /** Something in it is masked or cut off, so the models have not seen all of it. */
  partial: boolean;
}

/** Secrets are masked. Their labels may be in a heading, so each file is searched whole. */
export function createSentenceWriter(): (reading: Reading) => Sentence {
  const masks = new Map<SourceFile, (text: string) => string>();
  return (reading) => {
    const { file, statement } = reading.entry;
    const mask =
      masks.get(file) ?? createMask(findSecrets(file.text).map(({ start, end }) => file.text.slice(start, end)));
    masks.set(file, mask);
    const own = statement.table ? rowAsSentence(statement.table) : withoutStamp(statement.text);
    const masked = mask(own);
    const bare = masked.replace(DECORATION, '').slice(0, LONGEST_SENTENCE).trim();
    const subject = mask(subjectOf(reading)).replace(DECORATION, '');
    return {
      bare,
      full: subject ? `${subject}: ${bare}` : bare,
      english: isEnglish(bare),
      partial: masked !== own || own.length > LONGEST_SENTENCE,
    };
  };
}
