import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dayInName, parseDay } from './dates';
import { dayField, listField, numberField, textField } from './fields';
import { parseDocument } from './parse';

const parse = (...lines: string[]) => parseDocument('note.md', `${lines.join('\n')}\n`);
const texts = (...lines: string[]) => parse(...lines).statements.map(({ text }) => text);

describe('statements', () => {
  it('carry their headings, parents and lines', () => {
    const { statements } = parse(
      '# Mill',
      '**Stones:**',
      '- Upper',
      '    • **Weight:** 900 kg, when it',
      '      was new',
    );
    expect(statements[1]).toMatchObject({
      text: 'Weight: 900 kg, when it was new',
      headings: ['Mill', 'Stones'],
      parents: ['Upper'],
      line: 4,
      endLine: 5,
    });
    expect(statements[0]?.hasChildren).toBe(true);
  });

  it('are found in tables, with the header', () => {
    const [row] = parse('| Part | Maker |', '|---|:-:|', '| **Sail** | Ode \\| Sons |').statements;
    expect(row).toMatchObject({
      kind: 'row',
      line: 3,
      table: { header: ['Part', 'Maker'], cells: ['Sail', 'Ode | Sons'] },
    });
  });

  it('are the sentences of prose, in any script', () => {
    expect(texts('Ask Dr. Ode, e.g. on Monday. It runs v1.2 now.', '', '磨坊周一开门。周二休息。')).toEqual([
      'Ask Dr. Ode, e.g. on Monday.',
      'It runs v1.2 now.',
      '磨坊周一开门。',
      '周二休息。',
    ]);
  });

  it('know what is struck through or ticked', () => {
    const [struck, corrected, ticked] = parse(
      '- ~~Buy rye~~ → done',
      '- Port ~~80~~ 81',
      '- [x] Oil the gears',
    ).statements;
    expect([struck?.struck, corrected?.struck, corrected?.text, ticked?.checked, ticked?.text]).toEqual([
      true,
      false,
      'Port 81',
      true,
      'Oil the gears',
    ]);
  });

  it('know whose turn it is in a transcript', () => {
    const { statements } = parse('user: I hate rye.', 'assistant: Noted.');
    expect(statements.map(({ speaker, text }) => [speaker, text])).toEqual([
      ['user', 'I hate rye.'],
      ['assistant', 'Noted.'],
    ]);
  });

  it.each([
    ['code', ['```sh', '# restart', '- x', '```']],
    ['a heartbeat', ['HEARTBEAT_OK']],
    ['a comment', ['<!-- a', 'note -->']],
    ['a dream candidate', ['- Candidate: Mill fixed', '  - confidence: 0.6']],
    ['a dream block', ['<!-- openclaw:dreaming:rem:start -->', '- dreamt', '<!-- openclaw:dreaming:rem:end -->']],
    ['a dream block with no end', ['<!-- openclaw:dreaming:light:start -->', '- dreamt', '## Next']],
    ["Winnow's own summary", ['<!-- winnow:summary:start -->', '- summed up', '<!-- winnow:summary:end -->']],
  ])('leave out %s', (_, lines) => {
    expect(texts(...lines, '', '- kept')).toEqual(['kept']);
  });

  it('resume after the section of an unclosed fence', () => {
    const document = parse('```', 'cut off', '## Later', '- kept');
    expect([document.statements.length, document.problems[0]?.line]).toEqual([1, 1]);
  });

  it('always have spans that hold their source, and keys of their own', () => {
    const line = fc.constantFrom(
      '- a b',
      '  - c. D e.',
      '# H',
      '| a | b |',
      '|--|--|',
      '',
      '```',
      '---',
      'k: v',
      '> q',
      '<!--',
      '-->',
      '[l](x.md)',
      '1. 窑。炉',
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 25 }), (lines) => {
        const text = `${lines.join('\n')}\n`;
        const { statements } = parseDocument('a.md', text);
        for (const { start, end, raw, extent } of statements) {
          expect(text.slice(start, end)).toBe(raw);
          expect(extent.start <= start && end <= extent.end).toBe(true);
        }
        expect(new Set(statements.map(({ key }) => key)).size).toBe(statements.length);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe('front matter', () => {
  it('is read as agents write it', () => {
    const document = parse(
      '---',
      'title: Decision: Rye',
      'Tags: A, b',
      'confidence: 0,8',
      'Last_Updated: 2026/3/4',
      'metadata:',
      '  type: project',
      '---',
    );
    expect([document.title, listField(document, 'tags'), numberField(document, 'confidence')]).toEqual([
      'Decision: Rye',
      ['a', 'b'],
      0.8,
    ]);
    expect([dayField(document, 'last-updated'), textField(document, 'type'), document.problems]).toEqual([
      '2026-03-04',
      'project',
      [],
    ]);
  });

  it.each([
    ['is invalid', ['---', 'title: x', 'tags: [a, b', 'more: y', '---'], /not valid YAML/],
    ['repeats a key', ['---', 'status: open', 'status: done', '---'], /not valid YAML/],
    ['is never closed', ['---', 'title: x', '# Body'], /never closed/],
  ])('is a problem when it %s', (_, lines, message) => {
    expect(parse(...lines)).toMatchObject({
      frontMatter: null,
      problems: [{ message: expect.stringMatching(message) as string }],
    });
  });

  it('is not taken for a decorative rule', () => {
    expect(parse('---', '**Date:** 4 March', '', '---')).toMatchObject({
      frontMatter: null,
      problems: [],
      statements: [{ text: 'Date: 4 March' }],
    });
  });

  it('is never run', () => {
    parse('---js', '{ a: (globalThis.wasRun = true) }', '---');
    expect('wasRun' in globalThis).toBe(false);
  });
});

it('finds links of every style, and no look-alikes', () => {
  const { links } = parse(
    '[a](x%20y.md#top) [[Big_Mill|mill]] `memory/z.md` [w](https://example.org) [[reply_to_current]] `ls -l`',
  );
  expect(links.map(({ kind, target }) => `${kind} ${target}`)).toEqual([
    'markdown x%20y.md',
    'wiki Big_Mill',
    'path memory/z.md',
  ]);
});

it('keeps the whole records of a JSONL file, and reports the rest', () => {
  const { statements, problems } = parseDocument('a.jsonl', '{"what":"likes rye"}\n{"what":"li\n');
  expect([statements.map(({ text }) => text), problems.map(({ line }) => line)]).toEqual([['likes rye'], [2]]);
});

it.each([
  ['March 4, 2031', '2031-03-04'],
  ['04.03.2031', '2031-03-04'],
  ['2031年3月4日', '2031-03-04'],
  ['04/03/2031', null],
  ['2031-02-30', null],
  ['2031-03-03T23:30:00Z', '2031-03-04'],
])('reads %s as %s in Tokyo', (written, day) => {
  expect(parseDay(written, { timeZone: 'Asia/Tokyo' })).toBe(day);
});

it.each(['2031-03-04-0915.md', 'a/rye-2031-03-04.md', '20310304_0915_rye.md'])(
  'finds the day in the name %s',
  (name) => {
    expect(dayInName(name)).toBe('2031-03-04');
  },
);
