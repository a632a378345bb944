import type { Quote } from '@shared/plan';
import { shorten } from '@shared/wording';
import { groupBy } from '../collections';
import { GENERATED_HEADING } from '../documents/noise';
import type { Memory, MemoryNode } from '../graph/types';
import type { RuleContext } from '../contract/types';
import { isChinese } from '../text/script';
import { nameOf } from '../tree/paths';

const FEWEST_TERMS = 4;
const LONGEST_EXCERPT = 200;

export function sourceOf({ disk }: RuleContext, { entry, text }: MemoryNode): Quote {
  return { ...disk.quote(entry.file.path, entry.statement), text: shorten(text, 2 * LONGEST_EXCERPT) };
}

/** False for descriptions, pointers and labels, which only say where to find something. */
export function saysSomething({ entry: { statement, file }, entries, terms }: MemoryNode): boolean {
  if (file.role === 'identity' || terms.size < FEWEST_TERMS) return false;
  const isPointer = statement.links.some(
    ({ whole }) => !/\p{L}/u.test(statement.raw.slice(0, whole.start - statement.start)),
  );
  return entries.length > 1 || (statement.kind !== 'description' && !isPointer);
}

/** The memories in their own words, each with the number of its source, and under the day or entry that it is from. */
export function retold(context: RuleContext, quoted: MemoryNode[], sources = quoted): string {
  const labels = quoted.map((node) => labelOf(context, node));
  const sentences = quoted.map((node, at) => {
    const label = labels[at] === labels[at - 1] ? '' : labels[at];
    const words = shorten(node.text.replaceAll(' | ', ', '), LONGEST_EXCERPT).replace(/[.。;；:：]$/, '');
    return `${label ? `(${label}) ` : ''}${words} [${sources.indexOf(node) + 1}]${isChinese(words) ? '。' : '. '}`;
  });
  return sentences.join('').trimEnd();
}

/** A line under “Payroll export” is about it without naming it. */
export function withSubject(context: RuleContext, memory: Memory): string {
  const subject = subjectOf(context, memory);
  return subject ? `${subject} ; ${memory.text}` : memory.text;
}

/** The titles and headings that a good third of the members stand under. */
export function commonSubjects(context: RuleContext, members: Memory[]): string[] {
  return [...groupBy(members, (member) => subjectOf(context, member))]
    .filter(([subject, under]) => subject && under.length >= Math.max(2, members.length / 3))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 2)
    .map(([subject]) => shorten(subject, 40));
}

function subjectOf(context: RuleContext, { entry: { file, statement } }: Memory): string {
  const subject = (file.role === 'store' && file.document.title) || (statement.headings.slice(1).at(-1) ?? '');
  return context.holdsSecret(subject) || GENERATED_HEADING.test(subject) ? '' : subject;
}

function labelOf(context: RuleContext, { entry: { file }, created }: MemoryNode): string {
  if (file.role === 'journal') return created ?? file.path;
  const { title } = file.document;
  return file.role === 'store' && title && !context.holdsSecret(title) ? shorten(title, 40) : nameOf(file.path);
}

export function titleFrom(phrases: string[]): string {
  const title = phrases.join(' · ');
  return title.replace(/^\p{Ll}(?=\p{Ll}*(?: |$))/u, (letter) => letter.toUpperCase());
}

export function oldestFirst(a: MemoryNode, b: MemoryNode): number {
  return (a.created ?? '').localeCompare(b.created ?? '') || a.index - b.index;
}
