import { expect, test } from 'vitest';
import { markWords } from './markWords';

const show = (text: string, parts: string[]) =>
  markWords(text, parts)
    .map((part) => (part.marked ? `[${part.text}]` : part.text))
    .join('');

test.each([
  ['Since 2025 we keep 5 backups', ['5'], 'Since 2025 we keep [5] backups'],
  ['Limit is 40GB', ['40'], 'Limit is [40]GB'],
  ['每周三部署', ['周三'], '每[周三]部署'],
  ['on Friday morning', ['on Friday', 'Friday morning'], '[on Friday morning]'],
  ['Nothing here', ['', 'absent'], 'Nothing here'],
])('marks %s', (text, parts, expected) => {
  expect(show(text, parts)).toBe(expected);
});
