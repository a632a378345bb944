import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffOfLines, hunksBetween, linesOf } from './line-diff';

const bulk = Array.from({ length: 1100 }, (_, index) => `bulk ${index}\n`).join('');
const text = fc.array(fc.nat(30), { maxLength: 40, size: 'max' }).map((lines) => lines.join('\n'));

it('gives a true diff when too many lines changed to seek the shortest', () => {
  fc.assert(
    fc.property(text, text, (rest, after) => {
      const before = bulk + rest;
      const parts = diffOfLines(linesOf(before), linesOf(after));
      expect(parts.flatMap(({ added, value }) => (added ? [] : value)).join('')).toBe(before);
      expect(parts.flatMap(({ removed, value }) => (removed ? [] : value)).join('')).toBe(after);
      const hunks = hunksBetween(before, after, 3);
      expect(applyPatch(before, { oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks })).toBe(after);
    }),
    { seed: 3, numRuns: 25 },
  );
});

it('keeps the lines that stand between many changes', () => {
  const before = linesOf(bulk);
  const after = before.map((line, index) => (index % 2 ? line : 'new\n'));
  const kept = diffOfLines(before, after).filter(({ added, removed }) => !added && !removed);
  expect(kept).toHaveLength(550);
});
