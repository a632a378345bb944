import type { FileKind, KindVerdict, TextKind } from '@shared/kinds';
import { groupBy, memoized } from '../collections';
import { dayInName, findDates } from '../documents/dates';
import { textField } from '../documents/fields';
import { GENERATED_HEADING } from '../documents/noise';
import type { Document, Heading, Statement } from '../documents/types';
import { DOCUMENT_NAMES, STAMP } from '../text/lexicon';
import { stemOf } from '../tree/paths';
import { OPENING, stagesIn } from './claims/progress';
import type { FileRole } from './types';

type Detected = [kind: TextKind, why: string];

/** The kind that the person gave a file, or one of its sections. */
export type ChosenKind = (heading?: string) => TextKind | undefined;

/** From this many, numbered sections are chapters, and finished stages are a log. */
const SERIES = 3;
const ADVICE = /^(?:user|feedback)(?:$|[-_ ])/i;
const CHAPTER = /^\P{L}*?(\p{L}{1,15})[ #-]*\d{1,3}(?!\d*[-./]\d)/u;
const TITLE_PARTS = /\s*[:：—–(（)）«»"“”]\s*|\s-\s/;
/** A date after one of these says since or until when a section holds, and does not make it the record of a day. */
const HOLDS_FROM = /\b(?:updated|as of|since|from|until|due|deadline|by|verified|confirmed|current)\b|更新|截至|截止/i;

/** A note on the user, or on how to work for them. Its title names a piece of advice, and no subject. */
export function isAdvice(path: string, document: Document): boolean {
  return ADVICE.test(textField(document, 'type') ?? stemOf(path));
}

/** A title says what a document is at either end: "Task brief: labels", "Label printer bug analysis". */
function namedKind(names: string[]): Detected | undefined {
  const parts = names.flatMap((name) => name.replace(/_|(?<=\S)-/g, ' ').split(TITLE_PARTS));
  for (const kind of ['reference', 'record'] as const) {
    const word = parts.map((part) => DOCUMENT_NAMES[kind].exec(part.trim())?.[0]).find(Boolean);
    if (word) return [kind, `Its title or folder calls it “${word.toLowerCase()}”.`];
  }
  return undefined;
}

function chaptersIn({ headings }: Document): Detected | undefined {
  const series = groupBy(headings, ({ text }) => (findDates(text).length > 0 ? undefined : CHAPTER.exec(text)?.[1]));
  const [word] =
    [...series].find(([name, all]) => name && all.length >= SERIES && all.length * 3 >= headings.length) ?? [];
  return word ? ['reference', `It is a series of numbered “${word}” sections.`] : undefined;
}

const isWorkLog = memoized(({ statements }: Document): boolean => {
  const entries = statements.filter(({ text }) =>
    stagesIn(text).some(({ state, span }) => state === 'done' && span.start < OPENING),
  );
  return entries.length >= SERIES;
});

function workLogIn(document: Document): Detected | undefined {
  return isWorkLog(document) ? ['record', 'It logs a piece of work, stage by stage.'] : undefined;
}

function detect(path: string, { role, isStanding }: FileRole, document: Document): Detected {
  if (role === 'index') return ['standing', 'The agent always loads it.'];
  if (role === 'identity') return ['standing', 'It instructs the agent.'];
  const standing: Detected = ['standing', 'It is a note of long-term memory.'];
  if (isStanding === true || isAdvice(path, document)) return standing;
  const names = [document.title, stemOf(path), ...path.split('/').slice(0, -1)];
  const dated: Detected | undefined = dayInName(path) ? ['record', 'Its name has a date.'] : undefined;
  return namedKind(names) ?? dated ?? workLogIn(document) ?? chaptersIn(document) ?? standing;
}

function detectSection({ text, level }: Heading, index: number): Detected | undefined {
  if (GENERATED_HEADING.test(text)) return ['record', 'The agent’s software copied it from the journals.'];
  const isTitle = level === 1 && index === 0;
  const isDated = findDates(text).length > 0 && !STAMP.test(text) && !HOLDS_FROM.test(text);
  return isDated && !isTitle ? ['record', 'Its heading has a date.'] : undefined;
}

/** Tells standing memory, records and reference documents apart, from nothing but the file itself. */
export function kindsOf(path: string, role: FileRole, parse: () => Document, chosen?: ChosenKind): FileKind {
  const verdict = ([detected, why]: Detected, heading?: string): KindVerdict => ({
    kind: chosen?.(heading) ?? detected,
    detected,
    why,
  });
  if (role.role === 'journal') return { path, ...verdict(['record', 'It is a journal.']), sections: [] };
  const document = parse();
  const whole = verdict(detect(path, role, document));
  const sections = (whole.kind === 'standing' ? document.headings : []).flatMap((heading, index) => {
    const detected = detectSection(heading, index);
    return detected ? { ...verdict(detected, heading.text), heading: heading.text, line: heading.line } : [];
  });
  return { path, ...whole, sections };
}

export function kindAt({ kind, sections }: FileKind, { headings }: Pick<Statement, 'headings'>): TextKind {
  return sections.findLast(({ heading }) => headings.includes(heading))?.kind ?? kind;
}
