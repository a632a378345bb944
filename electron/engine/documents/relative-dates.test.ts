import { expect, test } from 'vitest';
import { findRelativeDates } from './relative-dates';

const WEDNESDAY = '2026-03-04';

function rewritten(text: string): string {
  return findRelativeDates(text, WEDNESDAY).reduceRight(
    (result, { start, end, replacement }) => result.slice(0, start) + (replacement ?? '?') + result.slice(end),
    text,
  );
}

test.each([
  ['Fired the kiln yesterday.', 'Fired the kiln on 2026-03-03.'],
  ['Today we glazed', 'On 2026-03-04 we glazed'],
  ['Tomorrow is the fair', '2026-03-05 is the fair'],
  ['Closed until the day after tomorrow', 'Closed until 2026-03-06'],
  ["Yesterday's firing cracked", 'The 2026-03-03 firing cracked'],
  ['It tripped last night', 'It tripped on the night of 2026-03-03'],
  ['Ordered four days ago', 'Ordered on 2026-02-28'],
  ['Broken since about 2 weeks ago', 'Broken since around 2026-02-18'],
  ['Moved three months ago', 'Moved around December 2025'],
  ['Met Ana last Friday', 'Met Ana on 2026-02-27'],
  ['Opens next Monday', 'Opens on 2026-03-09'],
  ['Opens next Friday', 'Opens ?'],
  ['Clay comes next week', 'Clay comes in the week of 2026-03-09'],
  ['Due by the end of this month', 'Due by the end of March 2026'],
  ['Bought late last year', 'Bought in late 2025'],
  ['昨天换了釉料，明天3点开窑', '2026-03-03换了釉料，2026-03-05 3点开窑'],
  ['上周五下单，三天前到货', '2026-02-27下单，2026-03-01到货'],
  ['下个月涨价，下周一起讨论', '2026年4月涨价，2026-03-09那周一起讨论'],
  ['後天休息，昨晚停電', '2026-03-06休息，2026-03-03晚上停電'],
  ['下月31号盘点', '?盘点'],
])('%s', (text, expected) => {
  expect(rewritten(text)).toBe(expected);
  expect(findRelativeDates(expected, WEDNESDAY)).toEqual([]);
});

test.each([
  'Run `date -d yesterday` or open logs/today.md',
  'She said "ship it tomorrow" and left',
  'See [today](today.md) and [[next week]]',
  "Every morning, list yesterday's sales",
  'Closed in the last week of May',
  'Works like there is no tomorrow',
  'Open the Today view',
  'The fair is tomorrow (2026-03-05)',
  '目前天气不错，马上周末了',
  '每天汇总昨天的订单',
  '他说“明天再来”',
])('leaves %s', (text) => {
  expect(findRelativeDates(text, WEDNESDAY)).toEqual([]);
});

test('finds an expression without resolving it when the day of writing is unknown', () => {
  expect(findRelativeDates('Due tomorrow', null)).toEqual([{ start: 4, end: 12, day: null, replacement: null }]);
});
