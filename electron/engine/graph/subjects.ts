import { findDates } from '../documents/dates';
import { listItems, textField } from '../documents/fields';
import { cueSource } from '../text/signs';
import { isHistory, type SourceFile } from '../judgement/types';
import type { Audit } from '../plan/audit';
import { isBlock } from './memories';
import { stated } from './standing';
import type { Memory } from './types';

/** A longer file is about as many things as it has sections. */
const ONE_TOPIC = 30;
const NEUTRAL = new RegExp(`^(?:${cueSource(({ diaryHeadings }) => diaryHeadings)})$`, 'iu');
const CATCH_ALL = /^(?:(?:conversation|session|daily)(?: summary| log)?|summary|other|misc\w*|其他|其它|记录|杂项)$/i;
const TYPE_PREFIX = /^(?:user|feedback|project|reference)[-_]/i;

function tidy(label: string): string {
  const words = label
    .slice(0, 200)
    .replace(/^\S+\.md\b|\p{Extended_Pictographic}|\uFE0F|\d\d?:\d\d/giu, '')
    .replace(/^[\s\p{P}]+|[\s:：]+$/gu, '');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function spokenName(slug: string): string {
  const stem = slug.replace(/\.(?:md|jsonl|txt)$/i, '').replace(TYPE_PREFIX, '');
  return tidy(/^[A-Z]{4,}$/.test(stem) ? stem.toLowerCase() : stem.replace(/[-_]/g, ' '));
}

function titleOf({ path, document }: SourceFile, mask: Audit['mask']): string {
  const [name = '', folder = name] = path.split('/').reverse();
  const title = mask(document.title);
  const written = /^[\w.-]+$/.test(title) ? spokenName(title) : tidy(title);
  return written || spokenName(/^(?:readme|index)\./i.test(name) ? folder : name);
}

/** What its file's author filed a memory under: a person, a title or a heading. Empty if that says nothing. */
function subjectOf(memory: Memory, { situation, mask }: Audit): string {
  const { file, statement } = memory.entry;
  const { document, role } = file;
  const who = statement.record && stated(memory.entry, 'who');
  if (typeof who === 'string') return mask(who);
  if (isBlock(file, situation))
    return spokenName(mask(textField(document, 'project') ?? listItems(document, 'tags')[0] ?? ''));
  if (role !== 'index' && !isHistory(role) && document.statements.length <= ONE_TOPIC) return titleOf(file, mask);
  const [top] = document.headings;
  const sections = statement.headings.slice(top?.level === 1 && top.text === statement.headings[0] ? 1 : 0);
  const heading = sections
    .map((text) => tidy(mask(text)))
    .find((text) => text && !NEUTRAL.test(text) && !CATCH_ALL.test(text) && findDates(text).length === 0);
  return heading ?? (isHistory(role) || role === 'index' ? '' : titleOf(file, mask));
}

/** By index. Each section is read once. */
export function subjectsOf(memories: Memory[], audit: Audit): string[] {
  const known = new Map<string, string>();
  return memories.map((memory) => {
    const { file, statement } = memory.entry;
    const section = [file.path, ...statement.headings].join('\0');
    const subject = known.get(section) ?? subjectOf(memory, audit);
    if (!statement.record) known.set(section, subject);
    return subject;
  });
}
