import matter from 'gray-matter';
import { expect, it } from 'vitest';
import { readFrontMatter } from './front-matter';

const LONG = 'x'.repeat(5000);

it.each([
  ['dashes', '---\na: 1\n', '---\n', { a: 1 }],
  ['dots', '---\na: 1\n', '...\n', { a: 1 }],
  ['blank lines before it', '\n\n---\na: 1\n', '---\n', { a: 1 }],
  ['blanks after its fences', '--- \t\na: 1\n', '---  \n', { a: 1 }],
  ['nothing in it', '---\n', '---\n', {}],
  ['lines that only begin like a fence', '---\na: 1\n---b: 2\n...c: 3\n', '---\n', { a: 1, '---b': 2, '...c': 3 }],
  ['a long value and blank lines', `---\na: ${LONG}\n\n \n\n`, '...\n', { a: LONG }],
])('finds front matter with %s', (_, block, closer, data) => {
  const end = block.length + closer.length;
  const { frontMatter, bodyStart } = readFrontMatter(`${block}${closer}Rye\n\n---\n\n...\n`);
  expect([frontMatter?.data, frontMatter?.close, frontMatter?.end, bodyStart]).toEqual([data, block.length, end, end]);
});

it('finds the closing fence wherever it falls', () => {
  for (let length = 1000; length < 1040; length++) {
    const block = `---\na: ${'x'.repeat(length)}\n---\n`;
    expect(readFrontMatter(`${block}${LONG}\n`).bodyStart).toBe(block.length);
  }
});

it.each(['---js', '--- javascript', '---json', '---yaml', '----', ' ---'])('finds none under %j', (opening) => {
  expect(readFrontMatter(`${opening}\na: (globalThis.wasRun = true)\n---\n`)).toEqual({
    frontMatter: null,
    bodyStart: 0,
  });
  expect('wasRun' in globalThis).toBe(false);
});

it.each([
  ['text', 'Rye\n'],
  ['a longer rule', '----\n'],
  ['thousands of them', '----\n'.repeat(20_000)],
  ['thousands of blank lines', `${'\n'.repeat(60_000)}Rye\n`],
])('leaves the body alone where an open fence is followed by %s', (_, rest) => {
  const started = process.cpuUsage();
  const { frontMatter, bodyStart, problem } = readFrontMatter(`---\na: 1\n${rest}`);
  expect(process.cpuUsage(started).user).toBeLessThan(2e6);
  expect([frontMatter, bodyStart]).toEqual([null, 0]);
  expect(problem?.message).toMatch(/never closed/);
});

it('reports a longer rule among the keys, and drops none of them in silence', () => {
  expect(readFrontMatter('---\na: 1\n----\nb: 2\n---\n').problem?.message).toMatch(/not valid YAML/);
});

it('reports nesting on one line', () => {
  const { problem } = readFrontMatter(`---\na: ${'{k: '.repeat(64)}1${'}'.repeat(64)}\n---\n`);
  expect(problem?.message).toMatch(/nested more than 64/);
});

it('leaves no text in gray-matter’s cache', () => {
  readFrontMatter('---\na: 1\n---\n');
  expect(Reflect.get(matter, 'cache')).toEqual({});
});
