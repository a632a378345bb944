import { memoized } from '../collections';
import { scanBlocks } from '../documents/blocks';
import { findDates } from '../documents/dates';
import { splitSentences } from '../documents/inline';
import { Lines } from '../documents/lines';
import type { Document, Span } from '../documents/types';
import { HISTORY_HEADING, SUPERSEDED } from '../text/lexicon';
import { escapePattern } from '../text/patterns';
import { cueSource } from '../text/signs';
import type { FileContent } from '../tree/tree-file';
import type { Mention, WrittenText } from './types';

/** A wording with what stands over it. */
export interface Placed extends WrittenText {
  headings: string[];
  /** The bullets that it is nested in, or the line that introduces its code block. */
  parents: string[];
  /** Its whole lines, which may hold other sentences. */
  lines: string;
}

const GONE = new RegExp(`${cueSource(({ project }) => project.gone)}|❌|🗑`, 'iu');
const PAST = new RegExp(
  cueSource(({ project }) => project.past),
  'iu',
);
const SHUNNED = new RegExp(String.raw`${cueSource(({ project }) => project.shunned)}[\s*_\x60"“:]*$`, 'iu');
export const USES_BEFORE = new RegExp(String.raw`${cueSource(({ project }) => project.uses)}[\s*_\x60]*$`, 'iu');
/** Longer lines are pasted data, and reading around each name in them would take long. */
const LONGEST_LINES = 10_000;
const ARROW = /→|->|=>|⇒/;

export function isInCode({ raw, isCode }: WrittenText, at: number): boolean {
  return isCode || raw.slice(0, at).split(/`+/).length % 2 === 0;
}

function codeLines(lines: Lines, { frontMatter, headings, generated }: Document): Placed[] {
  const { blocks } = scanBlocks(lines, lines.lineAt(frontMatter?.end ?? 0));
  return blocks.flatMap((block, index) => {
    if (block.type !== 'code' || generated.some(({ start, end }) => start <= block.start && block.start < end))
      return [];
    const above = headings.filter(({ start, sectionEnd }) => start <= block.start && block.start < sectionEnd);
    const lead = blocks[index - 1];
    const context = { headings: above.map(({ text }) => text), parents: lead ? [lines.content(lead.endLine)] : [] };
    return Array.from({ length: block.endLine - block.line + 1 }, (_, offset): Placed => {
      const [start, raw] = [lines.start(block.line + offset), lines.content(block.line + offset)];
      return { ...context, start, end: start + raw.length, raw, lines: raw, isCode: true };
    });
  });
}

/** What a file says in its own voice, and has not struck out or ticked off. */
export const wordingsOf = memoized((content: FileContent): Placed[] => {
  const [document, lines] = [content.document(), content.lines()];
  if (document.conflict) return [];
  const statements = document.statements
    .filter(({ struck, speaker, checked, kind }) => !struck && !speaker && !checked && kind !== 'record')
    .map(({ start, end, raw, headings, parents, line, endLine }): Placed => {
      const whole = content.text.slice(lines.start(line), lines.start(endLine + 1));
      return { start, end, raw, headings, parents, lines: whole, isCode: false };
    });
  const code = /```|~~~/.test(content.text) ? codeLines(lines, document) : [];
  return [...statements, ...code]
    .filter((each) => each.lines.length <= LONGEST_LINES)
    .sort((a, b) => a.start - b.start);
});

/** Without paths and code, whose words say nothing: `legacy/removed.ts`. A commit's hash stays. */
function proseOf(text: string): string {
  return text.replace(/`([\da-f]{7,40})`/g, '$1').replace(/`[^`\n]*`|[\w@.-]{1,200}(?:[/_]|\.(?=\w))[\w@./-]*/g, '…');
}

function sentenceAround({ raw }: WrittenText, { start }: Span): string {
  const sentence = splitSentences(raw).find(({ end }) => start < end);
  return raw.slice(sentence?.start, sentence?.end);
}

/** It, or the bullet over it, opens with its date, or with a label and its date in brackets. */
function isLogEntry({ raw, parents }: Placed): boolean {
  return [raw, ...parents].some((text) =>
    findDates(text.slice(0, 50)).some(({ start }) => /^\P{L}*$|^\S+ [(（[]$/u.test(text.slice(0, start))),
  );
}

/** Whether the words themselves say that the thing has gone or is to be avoided, or only tell what once happened. */
export function knowsBetter(wording: Placed, mention: Mention): boolean {
  const { raw, lines, headings, parents } = wording;
  const { start, end, successor } = mention;
  const [before, after] = [raw.slice(0, start), raw.slice(end)];
  const others = lines.replaceAll(raw.slice(start, end), '');
  return (
    [lines, ...parents, ...headings].map(proseOf).some((text) => GONE.test(text) || SUPERSEDED.test(text)) ||
    isLogEntry(wording) ||
    headings.some((heading) => HISTORY_HEADING.test(heading)) ||
    PAST.test(proseOf(sentenceAround(wording, mention))) ||
    SHUNNED.test(before.slice(-60)) ||
    before.split('~~').length % 2 === 0 ||
    (successor !== undefined && ARROW.test(after.slice(0, 6))) ||
    (successor !== undefined && new RegExp(String.raw`(?<![\w-])${escapePattern(successor)}(?![\w-])`).test(others))
  );
}
