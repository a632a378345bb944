import type { Quote } from '@shared/plan';
import { shorten } from '@shared/wording';
import type { MemoryNode } from '../graph/types';
import type { RuleContext } from '../rules/types';

const LONGEST_EXCERPT = 200;

export function sourceOf({ disk }: RuleContext, { entry, text }: MemoryNode): Quote {
  return { ...disk.quote(entry.file.path, entry.statement), text: shorten(text, 2 * LONGEST_EXCERPT) };
}

/** Its words without their final stop, and the number of its source. */
export function cited({ text }: MemoryNode, number: number): string {
  return `${shorten(text, LONGEST_EXCERPT).replace(/[.。;；:：]$/, '')} [${number}]`;
}

export function titleFrom(phrases: string[]): string {
  const title = phrases.join(' · ');
  return title.replace(/^\p{Ll}(?=\p{Ll}*(?: |$))/u, (letter) => letter.toUpperCase());
}

export function oldestFirst(a: MemoryNode, b: MemoryNode): number {
  return (a.created ?? '').localeCompare(b.created ?? '') || a.index - b.index;
}
