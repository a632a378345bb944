import { findDates } from '../documents/dates';
import { listItems, textField } from '../documents/fields';
import { LIGHT_WORDS, SECTION_WORDS } from '../text/lexicon';
import { cueSource } from '../text/signs';
import { isHistory, type SourceFile } from '../judgement/types';
import type { Audit } from '../plan/audit';
import { isBlock } from './memories';
import { stated } from './standing';
import type { Memory } from './types';
import { wordsOf } from './words';

/** A file that is longer, and a larger share of the root, is about as many things as it has sections. */
const ONE_TOPIC = { statements: 30, share: 1 / 6 };
const NEUTRAL = new RegExp(`^(?:${cueSource(({ diaryHeadings }) => diaryHeadings)})$`, 'iu');
const CATCH_ALL =
  /^(?:(?:conversation|session|daily)(?: summary| log)?|promoted from .*|notes|summary|other|misc\w*|其他|其它|记录|杂项)$/i;
const WEEKDAY = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:周|星期).)$/i;
const TYPE_PREFIX = /^(?:user|feedback|project|reference)[-_]/i;

/** A date says when, not what. It goes with its brackets, or else with the word that leads to it. */
function undated(label: string): string {
  const text = label.replace(/[(（][^()（）]*[)）]/g, (aside) => (findDates(aside).length ? '' : aside));
  const [date] = findDates(text);
  if (!date) return text;
  const [before, after] = [text.slice(0, date.start), text.slice(date.end)];
  return undated(before.replace(/\b(?:on|at|of|as of|since|from|until|by|for) $/i, '') + after);
}

function tidy(label: string): string {
  const words = undated(label.slice(0, 200))
    .replace(/^\S+\.md\b|^\d{1,2}[.)] |\p{Extended_Pictographic}|\uFE0F|(?<!\w at |\d)\d\d?:\d\d(?::\d\d)?/giu, '')
    .replace(/^(?:(?![\p{Ps}\p{Pi}"])[\s\p{P}])+|[\s,:：\p{Pd}]+$/gu, '')
    .replace(/\s+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function spokenName(slug: string): string {
  const stem = slug.replace(/\.(?:md|jsonl|txt)$/i, '').replace(TYPE_PREFIX, '');
  return tidy(/^[A-Z]{4,}$/.test(stem) ? stem.toLowerCase() : stem.replace(/[-_]/g, ' '));
}

function titleOf({ path, document, role }: SourceFile, mask: Audit['mask']): string {
  const [name = '', folder = name] = path.split('/').reverse();
  // People know these files by name: "Agents" would read as a topic.
  if (role === 'identity') return name;
  const title = mask(document.title);
  const written = /^[\w.-]+$/.test(title) ? spokenName(title) : tidy(title);
  return written || spokenName(/^(?:readme|index)\./i.test(name) ? folder : name);
}

/** Whether a heading is too general to be a subject, like "Active projects" or "Key notes". */
function isShelf(heading: string): boolean {
  const words = wordsOf(heading.replace(/^(?:active|current|ongoing|open) /i, ''));
  return words.every(({ norm }) => SECTION_WORDS.has(norm) || LIGHT_WORDS.has(norm));
}

function saysSomething(heading: string): boolean {
  const parts = heading.split(/\s*[:：,·|—–]\s*/);
  return parts.some((part) => /\p{L}/u.test(part) && ![NEUTRAL, CATCH_ALL, WEEKDAY].some((idle) => idle.test(part)));
}

/** What its file's author filed a memory under: a person, a title or a heading. Empty if that says nothing. */
function subjectOf(memory: Memory, { situation, mask }: Audit, oneTopic: number): string {
  const { file, statement } = memory.entry;
  const { document, role } = file;
  const who = statement.record && stated(memory.entry, 'who');
  if (typeof who === 'string') return mask(who);
  if (isBlock(file, situation))
    return spokenName(mask(textField(document, 'project') ?? listItems(document, 'tags')[0] ?? ''));
  if (role !== 'index' && !isHistory(role) && document.statements.length <= oneTopic) return titleOf(file, mask);
  const [top] = document.headings;
  const sections = statement.headings.slice(top?.level === 1 && top.text === statement.headings[0] ? 1 : 0);
  const headings = sections.flatMap((text) => {
    const [written, words] = [mask(text), tidy(mask(text))];
    // Nothing but its date tells one "Update" from the next.
    return !saysSomething(words)
      ? []
      : !isHistory(role) && isShelf(words) && findDates(written).length
        ? written
        : words;
  });
  const heading = headings.find((text) => !isShelf(text)) ?? headings[0];
  return heading ?? (isHistory(role) || role === 'index' ? '' : titleOf(file, mask));
}

/** By index. Each section is read once. */
export function subjectsOf(memories: Memory[], audit: Audit): string[] {
  const oneTopic = Math.max(ONE_TOPIC.statements, memories.length * ONE_TOPIC.share);
  const known = new Map<string, string>();
  return memories.map((memory) => {
    const { file, statement } = memory.entry;
    const section = [file.path, ...statement.headings].join('\0');
    const subject = known.get(section) ?? subjectOf(memory, audit, oneTopic);
    if (!statement.record) known.set(section, subject);
    return subject;
  });
}
