import { expect, test } from 'vitest';
import { withDays } from './days';
import { entryRow, lossRows, matching } from './rows';

const at = (day: number, hour: number) => new Date(2030, 2, day, hour).toISOString();
const loss = { version: 'v', entry: 'e', by: 'outside' as const };

test('each local day gets one heading, across the turn of a month', () => {
  const rows = [at(1, 9), at(1, 0), at(0, 23), at(-1, 12)].map((moment, index) => ({ key: `${index}`, at: moment }));
  const slots = withDays(rows, new Date(2030, 2, 1, 10)).map((slot) => ('day' in slot ? slot.day : slot.key));
  expect(slots).toEqual(['Today', '0', '1', 'Yesterday', '2', 'Feb 27, 2030', '3']);
});

test('the filter wants every word, and looks at files that the row does not show', () => {
  const files = ['memory/mill.md', 'memory/冲泡.md'].map((path) => ({ path, change: 'edited' as const }));
  const rows = [
    entryRow({ kind: 'outside', id: 'a', at: at(2, 0), since: at(1, 0), title: 'Edited', files }),
    entryRow({ kind: 'commit', id: 'b', at: at(1, 0), commit: 'abc123', author: 'Ines', title: 'Mill', files: [] }),
  ];
  const found = (text: string, kind = 'all') => matching(rows, text, kind).map(({ key }) => key);
  expect([found('MILL'), found('mill ines'), found('冲泡'), found('mill', 'commit')]).toEqual([
    ['a', 'b'],
    ['b'],
    ['a'],
    ['b'],
  ]);
});

test('lost files and lines share one list, latest first', () => {
  const rows = lossRows({
    files: [{ ...loss, path: 'old.md', at: at(1, 0), bytes: 1, excerpt: '' }],
    lines: [{ ...loss, path: 'new.md', at: at(2, 0), line: 3, endLine: 3, text: '- Gone' }],
  });
  expect(rows.map(({ title }) => title)).toEqual(['Gone', 'old.md']);
});
