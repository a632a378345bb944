import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../fingerprint';
import { treeOf } from '../../testing/trees';
import { lineOf, Losses } from './lost';
import { putBack } from './put-back';
import type { HistoryStep } from './steps';
import { Versions } from './versions';

/** A file that went through these versions outside Winnow. */
function history(...texts: string[]) {
  const steps = texts.map((text, index): HistoryStep => {
    const before = index ? hashOf(texts[index - 1]!) : null;
    const files = [{ from: before && 'a.md', to: 'a.md', before, after: hashOf(text) }];
    return { id: `${index}`, kind: index ? 'outside' : 'first', at: '', files };
  });
  const versions = new Versions((hash) => Buffer.from(texts.find((text) => hashOf(text) === hash)!));
  const losses = new Losses(steps, versions, treeOf({ 'a.md': texts.at(-1)! }));
  const weave = losses.weaveOf('a.md', hashOf(texts[0]!));
  const listed = losses.listed('a.md', weave);
  return {
    lines: listed.map((loss) => lineOf('a.md', loss)),
    all: () => putBack(weave, losses.missing('a.md', weave, () => true).strands),
    one: (words: string) => putBack(weave, listed.find((loss) => loss.words.join(' ').includes(words))!.strands),
  };
}

const PEOPLE =
  '### Rafael\n\n#### Health\n\n- Runs daily.\n\n### Marta\n\n#### Health\n\n- Is allergic to penicillin.\n- Wears glasses.\n';
const RAFAEL = '### Rafael\n\n#### Health\n\n- Runs daily.\n';

describe('whichever lines are deleted', () => {
  const piece = fc.constantFrom(
    ...['', '', '', ' ', '# Memory', '## Ida', '## Tom', '### Health', 'Stock\n-----', '---', '<!-- note -->'],
    ...[
      '- None.',
      '- Oil the gears.',
      '  - Use linseed.',
      '    - Boiled.',
      '1. Open the sluice.',
      '> Never on credit.',
    ],
    ...['The van is blue. It needs\nits test in May.', 'Rye.', '```sh\nmake\n\n# labels\n```', '```', '    indented'],
    ...['| Name | Job |\n|---|---|\n| Ida | miller |\n| Tom | carter |', '磨坊周一开门。', '[m]: map.md'],
  );
  const file = fc
    .tuple(
      fc.constantFrom([], ['---\nname: Mill\ntags:\n  - rye\n---']),
      fc.array(piece, { minLength: 1, maxLength: 25, size: 'max' }),
    )
    .map((parts) => parts.flat().join('\n').split('\n'));
  /** For each line, the round in which it goes. */
  const rounds = fc.infiniteStream(fc.constantFrom(1, 2, 9, 9));
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

  it('putting back what is missing gives the file, in one go or after two rounds', () => {
    fc.assert(
      fc.property(file, rounds, (lines, stream) => {
        const goes = [...stream.take(lines.length)];
        const [whole, thinned, thinner] = [0, 1, 2].map((round) => text(lines.filter((_, at) => goes[at]! > round)));
        expect(history(whole!, thinner!).all()).toBe(whole);
        expect(history(whole!, thinned!, thinner!).all()).toBe(whole);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it('a line that was appended since stays, and so does every other when one loss is put back', () => {
    const LATER = '- Zebras graze by quay nine.';
    const words = (all: string) => all.split('\n').filter((line) => line.trim());
    fc.assert(
      fc.property(file, rounds, (lines, stream) => {
        const goes = [...stream.take(lines.length)];
        const now = text([...lines.filter((_, at) => goes[at]! > 2), LATER]);
        const past = history(text(lines), now);
        expect(words(past.all()).filter((line) => line !== LATER)).toEqual(words(text(lines)));
        expect(past.all()).toContain(LATER);
        const left = words(now);
        for (const line of words(past.lines.length ? past.one('') : now)) if (line === left[0]) left.shift();
        expect(left).toEqual([]);
      }),
      { seed: 2, numRuns: 400 },
    );
  });
});

describe('one loss returns', () => {
  it.each([
    ['under its own person', PEOPLE, '- Is allergic to penicillin.\n', 'penicillin'],
    ['under its own parent', '- Van\n  - Serviced in May.\n- Boat\n  - Serviced in May.\n', /(?<=Boat\n).*\n/, 'May'],
    ['as one paragraph', '# M\n\nIt is blue. It needs\nits test in May.\n\n- Rye.\n', /It is[^]*May.\n\n/, 'blue'],
    ['as its own code', '# M\n\n```\nmake\n```\n\n```\nship\n```\n', '```\nmake\n```\n\n', 'make'],
    ['into its front matter', '---\nname: M\ntype: user\n---\nRye.\n', 'name: M\n', 'name'],
    ['with its fences', '---\nname: M\n---\nRye.\n', '---\nname: M\n---\n', 'name'],
    ['with its own of two like headings', '## Call\n\n- Rye.\n\n## Call\n\n- Oats.\n', '## Call\n\n- Rye.\n\n', 'Rye'],
    ['with its header', '# M\n\n| A | B |\n|---|---|\n| Ida | miller |\n\nRye.\n', /\|[^]*\|\n\n/, 'Ida'],
    ['into its line', '- Tom carts. He rests on Sundays. He is tall.\n', ' He rests on Sundays.', 'Sundays'],
  ])('%s', (_, before, cut, words) => {
    expect(history(before, before.replace(cut, '')).one(words)).toBe(before);
  });

  it('with its headings, and without its neighbours', () => {
    expect(history(PEOPLE, RAFAEL).one('penicillin')).toBe(PEOPLE.replace('- Wears glasses.\n', ''));
  });

  it('after what was added to the section above it', () => {
    const added = `${RAFAEL}- Sleeps badly.\n`;
    expect(history(PEOPLE, added).all()).toBe(PEOPLE.replace(RAFAEL, added));
  });

  it('not under the person who took its place', () => {
    const tom = '\n### Tom\n\n#### Health\n\n- Has a bad knee.\n';
    expect(history(PEOPLE, RAFAEL + tom).all()).toBe(PEOPLE + tom);
  });

  it('under its heading when that was renamed, or moved', () => {
    const marta = PEOPLE.slice(RAFAEL.length + 1);
    for (const now of [PEOPLE.replace('Marta', 'Dr Silva'), `${marta}\n${RAFAEL}`])
      expect(history(PEOPLE, now.replace('- Is allergic to penicillin.\n', '')).all()).toBe(now);
  });

  it('under a parent that was ticked off', () => {
    expect(history('- [ ] Van\n  - Tyres\n- Boat\n', '- [x] Van\n- Boat\n').all()).toBe(
      '- [x] Van\n  - Tyres\n- Boat\n',
    );
  });

  it('in its old order among others that came back first', () => {
    const [a, b, c] = ['Rye.\n', 'Oats.\n', 'Spelt.\n'];
    const whole = ['# M\n', a, b, c].join('\n');
    const first = history(whole, '# M\n').one('Spelt');
    const second = history(whole, '# M\n', first).one('Rye');
    expect(history(whole, '# M\n', first, second).one('Oats')).toBe(whole);
  });
});

it('lists what went, by its kind, and not what was only moved or restyled', () => {
  const before =
    '---\nname: M\nseen: 1\n---\n## Van\n\n- Rye.\n- Oats.\n\n```\nmake\n```\n\n- The toll for grinding is 35.\n';
  const past = history(before, '---\nseen: 2\n---\n* Oats.\n* Rye.\n\n- The toll for grinding is 45.\n');
  expect(past.lines.map(({ part, text }) => [part, text])).toEqual([
    ['front matter', 'name: M'],
    ['heading', 'Van'],
    ['code', '```\nmake\n```'],
    [undefined, 'The toll for grinding is 35.'],
  ]);
});

it('leaves a reworded line out of what is missing', () => {
  const past = history('- The toll for grinding is 35.\n- Rye.\n', '- The toll for grinding is 45.\n');
  expect(past.lines[0]?.replacedBy).toBe('The toll for grinding is 45.');
  expect(past.all()).toBe('- The toll for grinding is 45.\n- Rye.\n');
});
