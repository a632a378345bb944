import { count } from '@shared/wording';
import { daysBetween } from '../documents/dates';
import type { MemoryNode } from '../graph/types';
import { isChinese } from '../layouts/journal/sections';

const ENGLISH = {
  recurs: (topic: string, days: number): string =>
    `“${topic}” came up again${days ? ` ${count(days, 'day')} later` : ''}, so it may be worth a lasting note.`,
  background: (topic: string, day: string, path: string): string =>
    `The journal of ${day} is background to what ${path} says of “${topic}”.`,
  news: (topic: string, day: string, path: string): string =>
    `Check that what ${path} says of “${topic}” takes in the journal of ${day}.`,
  spread: (topic: string, paths: string[]): string => `A change to “${topic}” concerns both ${paths.join(' and ')}.`,
};

const CHINESE: typeof ENGLISH = {
  recurs: (topic, days) => `「${topic}」${days ? `在 ${days} 天后` : ''}再次出现，或许值得长期记下。`,
  background: (topic, day, path) => `${day} 的日记是 ${path} 中「${topic}」的背景。`,
  news: (topic, day, path) => `请核对 ${path} 中的「${topic}」是否已反映 ${day} 的日记。`,
  spread: (topic, paths) => `「${topic}」若有变动，${paths.join(' 和 ')} 都要更新。`,
};

/** What follows from where and when two memories were written. It claims nothing about their meaning. */
export function implication(older: MemoryNode, newer: MemoryNode, topic: string): string {
  const say = isChinese(newer.text) ? CHINESE : ENGLISH;
  const days = older.created && newer.created ? daysBetween(older.created, newer.created) : 0;
  const [journal, otherJournal] = [older, newer].filter(({ entry }) => entry.file.role === 'journal');
  if (otherJournal) return say.recurs(topic, days);
  if (!journal) return say.spread(topic, [older.entry.file.path, newer.entry.file.path]);
  const { path } = (journal === older ? newer : older).entry.file;
  const day = journal.created ?? journal.entry.file.path;
  return journal === older && days ? say.background(topic, day, path) : say.news(topic, day, path);
}
