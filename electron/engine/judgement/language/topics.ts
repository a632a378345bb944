import { cachedByText } from '../../text/cache';
import { normsOf, type Value } from '../../text/lexicon';
import { IMPLIED, RIVAL_TOOLS, SHORT_FORMS, SINGLE_ANSWER, THEMES } from './themes';

const THEME_OF: ReadonlyMap<string, string> = new Map([
  ...Object.entries(THEMES).flatMap(([theme, list]) => normsOf(list).map((norm) => [norm, `#${theme}`] as const)),
  ...SHORT_FORMS.flatMap((list) => normsOf(list).map((norm) => [norm, `=${list}`] as const)),
]);
const JOB_OF: ReadonlyMap<string, number> = new Map(
  RIVAL_TOOLS.flatMap((list, job) => normsOf(list).map((norm) => [norm, job] as const)),
);
const ONE_ANSWER: ReadonlySet<string> = new Set(SINGLE_ANSWER.map((theme) => `#${theme}`));
const CYRILLIC_ENDING = /(?<=[а-яё]{3})(?:[аеиоуыэюяйь]+[мвх]?и?)$/;
const ROOT_LENGTH = 7;

/** A word's theme or, failing that, its root: coarser than its norm, and the same in most inflections. */
export const topicOf = cachedByText((norm): string => {
  const theme = THEME_OF.get(norm);
  if (theme) return theme;
  if (norm.charCodeAt(0) >= 0x400) return norm.replace(CYRILLIC_ENDING, '').slice(0, ROOT_LENGTH);
  return norm.length > ROOT_LENGTH && /^\p{L}+$/u.test(norm) ? norm.slice(0, ROOT_LENGTH) : norm;
});

const IMPLIED_TOPICS: ReadonlyMap<string, string[]> = new Map(
  Object.entries(IMPLIED).map(([dimension, list]) => [dimension, normsOf(list).map(topicOf)]),
);

export function impliedBy({ dimension }: Value): string[] {
  return IMPLIED_TOPICS.get(dimension.split(' ')[0] ?? '') ?? [];
}

export function hasOneAnswer(topic: string): boolean {
  return ONE_ANSWER.has(topic);
}

/** The same number for tools that do the same job. */
export function jobOf(norm: string): number | undefined {
  return JOB_OF.get(norm);
}
