import fs from 'node:fs';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { bullets, journalRoot, topicsRoot } from '../../testing/roots';
import { Scratch } from '../../testing/scratch';
import { treeOf } from '../../testing/trees';
import { isConflictCopy } from './conflicts';
import { parseDocument } from './parse';

const parse = (text: string) => parseDocument('a.md', text);
const texts = (text: string) => parse(text).statements.map((statement) => statement.text);

it('takes no memory from what markdown-it reads as code, a heading or a definition, and misses no other', () => {
  const leaf = fc.constantFrom(
    ...['Kept words.', 'Kept words\nkept on.', '| a | b |\n|---|---|\n| Kept | c |', '***', '<!-- Not\n\n```\n-->'],
    ...['# Not', '## Not ##', 'Not\n===', 'Not\nnot\n---', '[not]: not.md', '[not]:\n  <n t.md>\n  "Not"'],
    ...[
      '    Not',
      '    - Not\n\n    Not',
      '```\n- Not\n\n# Not\n```',
      '~~~ a~b\nNot\n```\n~~~',
      '````\n```\nNot\n````',
    ],
    '<pre>\nNot\n\nNot\n</pre>',
  );
  const marker = fc.constantFrom('- ', '* ', '1. ', '10) ', '> ');
  const inside = (mark: string, text: string) =>
    mark + text.replaceAll('\n', `\n${mark === '> ' ? mark : ' '.repeat(mark.length)}`);
  const { blocks } = fc.letrec<{ block: string; blocks: string }>((tie) => ({
    block: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.tuple(marker, tie('blocks')).map(([mark, text]) => inside(mark, text)),
    ),
    blocks: fc.array(tie('block'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('\n\n')),
  }));
  const markdown = new MarkdownIt({ html: true });
  fc.assert(
    fc.property(blocks, (body) => {
      const tokens = markdown.parse(`${body}\n`, {});
      const prose = tokens.filter(({ type }, at) => type === 'inline' && tokens[at - 1]?.type !== 'heading_open');
      const [expected, found] = [prose.map(({ content }) => content), texts(`${body}\n`)];
      for (const word of [/kept/gi, /not/gi]) expect(found.join().match(word)).toEqual(expected.join().match(word));
    }),
    { seed: 13, numRuns: 600 },
  );
});

it('keeps to the end of a fence whose code is not indented like its bullet', () => {
  expect(texts('1. Run:\n   ```sh\nmake clean\n   ```\n2. Check it.\n')).toEqual(['Run:', 'Check it.']);
});

it('reads an underlined heading as the subject of what follows', () => {
  expect(parse('Room 1\n-----\n\n- Seats eight.\n').statements).toMatchObject([{ headings: ['Room 1'], line: 4 }]);
});

it('never edits code', async () => {
  const command = '    sudo systemctl restart nginx and wait for health\n';
  const scratch = journalRoot(
    `# Memory\n\n## Notes (2026-10-19)\n\nUse:\n\n    date -d yesterday +%F\n\nFirst deploy:\n\n${command}\n` +
      `Then rotate:\n\n${command}\n- The log's name is \`\`date -d\n  yesterday\`\` on that host.\n`,
    {
      'memory/a.md': `# M\n\n1. \`\`\`sh\n   make\n   \`\`\`\n\n\`\`\`\n${'- The backup runs at night.\n'.repeat(2)}\`\`\`\n`,
    },
  );
  expect(await scratch.plan()).toMatchObject({ proposals: [], findings: [] });
});

describe('links', () => {
  it.each([
    ['[a](h\\_x.md)', 'h_x.md'],
    ['[a](r&amp;d.md)', 'r&d.md'],
    ["[a](c.md 'title')", 'c.md'],
    ['[a](c.md (title))', 'c.md'],
    ['[a\nb]( <c d.md> )', 'c d.md'],
    ['[a](c d.md#top)', 'c d.md'],
    ['[`a]`](c((1)).md)', 'c((1)).md'],
    ['[a][d]\n\n[d]: <c d.md> "Dee"', 'c d.md'],
    ["<a href='c.md'>a</a>", 'c.md'],
  ])('lead from %j to %s', (text, target) => {
    const tree = treeOf({ 'a.md': text, [target]: 'Rye.' });
    expect(tree.document('a.md').links.map((link) => tree.links.resolve('a.md', link))).toEqual([target]);
  });

  it.each(['\\[a](b.md)', '`` [a](b.md) ` ``', '    [a](b.md)', '[09:15]: deployed', 'f[0](x, y)'])(
    'are not found in %j',
    (text) => {
      expect(parse(`${text}\n`).links).toEqual([]);
    },
  );

  it('by reference take their address along to another file', () => {
    const line = '- See [the map][m], [web] and [M][].';
    const tree = treeOf({ 'a.md': `${line}\n\n[m]: map.md#top\n[web]: https://example.org\n`, 'map.md': 'Rye.' });
    expect(tree.links.carry('a.md', { start: 0, end: line.length }, 'deep/b.md')).toBe(
      '- See [the map](../map.md#top), [web](https://example.org) and [M](../map.md#top).',
    );
  });

  it('into the wrong folder are mended, and their note is not listed twice', async () => {
    const scratch = topicsRoot({ style: 'Short sentences.' });
    scratch.write({
      'MEMORY.md': '- [Style](notes/style.md) — how she writes\n- [Guide](docs/guide.md) — setting up\n',
    });
    await scratch.maintain();
    expect(scratch.read('MEMORY.md')).toBe(
      '- [Style](style.md) — how she writes\n- [Guide](docs/guide.md) — setting up\n',
    );
  });
});

describe('what only a person can sort out is left alone, with a finding:', () => {
  const FACTS = bullets(
    'The backup job runs on the storage server in the basement.',
    'Invoices go by registered post.',
  );

  it('an open git conflict', async () => {
    const text = `${FACTS}- ~~Old van~~\n<<<<<<< HEAD\n- The rent is 900.\n=======\n- The rent is 950.\n>>>>>>> main\n`;
    const scratch = journalRoot(text, {
      'memory/ops.md': FACTS,
      'memory/2026-12-24.md': '- Remember: I prefer tea.\n',
    });
    expect(await scratch.plan()).toMatchObject({
      findings: [{ kind: 'conflict', path: 'MEMORY.md', line: 6 }],
      proposals: [],
      contradictions: [],
    });
    expect(parse(`\`\`\`\n${text}\`\`\`\n`).conflict).toBeUndefined();
  });

  it("a sync tool's copy", async () => {
    const scratch = journalRoot('# Memory\n', { 'memory/ops.md': FACTS, 'memory/ops (conflicted copy).md': FACTS });
    expect(await scratch.plan()).toMatchObject({
      findings: [{ kind: 'conflict', path: 'memory/ops (conflicted copy).md' }],
      proposals: [],
    });
  });

  it.runIf(process.platform === 'linux')('a name that is not UTF-8', async () => {
    const scratch = new Scratch({ 'MEMORY.md': '# Memory\n', 'memory/a.md': 'Rye.\n' });
    fs.writeFileSync(Buffer.from(scratch.path('memory/caf\xe9.md'), 'latin1'), 'Oats.\n');
    expect((await scratch.plan()).findings).toMatchObject([
      { kind: 'unreadable', path: 'memory/caf\ufffd.md', message: expect.stringContaining('not UTF-8') as string },
    ]);
  });
});

it.each([
  ["ops (Ida's conflicted copy 2031-03-04).md", true],
  ['ops.sync-conflict-20310304-091500-ABCDEFG.md', true],
  ['ops_conflict-20310304-091500.md', true],
  ['ops (In Konflikt stehende Kopie 2031-03-04).md', true],
  ['ops 2.md', true],
  ['ops-DESKTOP-4F7K2QA.md', true],
  ['ops 3.md', false],
  ['merge-conflicts.md', false],
  ['conflict-policy (draft).md', false],
  ['notes (conflict of interest).md', false],
])('takes %s for a conflict copy: %s', (name, expected) => {
  expect(isConflictCopy(name, (path) => (path === 'ops 3.md' ? '# Ops, part 3\n' : '# Ops\n'))).toBe(expected);
});
