import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Revision } from './revision';
import { lineSplices, mergeTexts } from './rebase';

const SEEDED = { seed: 7, numRuns: 500 };
const lines = fc.array(fc.constantFrom('- a\n', '- b\n', '- c\r\n', '\n', '# 水\n'), { maxLength: 10 });
const text = lines.map((each) => each.join(''));

it('splices any text into any other, and back', () => {
  const property = fc.property(text, text, fc.constantFrom('', 'no end'), (from, to, end) => {
    const revision = new Revision(from, lineSplices(from, to + end));
    expect(revision.text).toBe(to + end);
    const inverse = revision.splices.map(({ at, text, removed, by }) => ({
      start: at,
      end: at + text.length,
      text: removed,
      by,
    }));
    expect(new Revision(revision.text, inverse).text).toBe(from);
  });
  fc.assert(property, SEEDED);
});

it('merges to the one side that changed', () => {
  const property = fc.property(text, text, (base, changed) => {
    expect(mergeTexts(base, changed, base)).toBe(changed);
    expect(mergeTexts(base, base, changed)).toBe(changed);
  });
  fc.assert(property, SEEDED);
});

it('keeps a line that was written since, once, or refuses', () => {
  const property = fc.property(lines, text, fc.nat(10), (base, wanted, at) => {
    const merged = mergeTexts(base.join(''), wanted, base.toSpliced(at, 0, '- Since.\n').join(''));
    if (merged !== null) expect(merged.replace('- Since.\n', '')).toBe(wanted);
    if (merged !== null || at >= base.length) expect(merged).toContain('- Since.\n');
  });
  fc.assert(property, SEEDED);
});
