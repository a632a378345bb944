import { describe, expect, it } from 'vitest';
import { type Files, filesOf, treeOf } from '../../testing/trees';
import { setFields } from '../rules/edits';
import { Reservations } from './reservations';
import { compose } from './compose';
import type { Operation } from './operations';

const after = (files: Files, ...operations: Operation[]) =>
  filesOf(
    compose(
      treeOf(files),
      operations.map((operation, index) => ({ id: `p${index}`, operations: [operation] })),
    ),
  );

describe('a move', () => {
  it('repairs links to and from the file, each in its own style', () => {
    const files = {
      'MEMORY.md': '[a](notes/old%20mill.md#sails) `notes/old mill.md` [[old mill]] [dir](notes/)\n',
      'notes/old mill.md': '[up](../MEMORY.md) [out](../../shared.md) `MEMORY.md`\n',
    };
    expect(after(files, { op: 'move', path: 'notes/old mill.md', to: 'a/b/mill.md' })).toEqual({
      'MEMORY.md': '[a](a/b/mill.md#sails) `a/b/mill.md` [[mill]] [dir](a/b/)\n',
      'a/b/mill.md': '[up](../../MEMORY.md) [out](../../../shared.md) `MEMORY.md`\n',
    });
  });

  it('follows both ends when two proposals move them', () => {
    const moves: Operation[] = [
      { op: 'move', path: 'a.md', to: 'x/a.md' },
      { op: 'move', path: 'b.md', to: 'y/b.md' },
    ];
    expect(after({ 'a.md': '[b](b.md)\n', 'b.md': '' }, ...moves)['x/a.md']).toBe('[b](../y/b.md)\n');
  });
});

describe('a deletion', () => {
  const files = {
    'README.md': '- [Old](old.md) — gone\n- [New](new.md)\n',
    'log.md': '- Read [the note](old.md).\n',
    'old.md': 'x\n',
    'new.md': 'y\n',
  };

  it('drops its pointers, and leaves the words of other links', () => {
    expect(after(files, { op: 'delete', path: 'old.md' })).toMatchObject({
      'README.md': '- [New](new.md)\n',
      'log.md': '- Read the note.\n',
    });
  });

  it('sends links to the survivor of a merge', () => {
    const merged = after(files, { op: 'delete', path: 'old.md', redirect: 'new.md' });
    expect(merged).toMatchObject({ 'README.md': '- [New](new.md)\n', 'log.md': '- Read [the note](new.md).\n' });
  });
});

it('appends to sections, and adds a missing one once', () => {
  const append = (section: string, text: string): Operation => ({ op: 'append', path: 'a.md', section, text });
  const { 'a.md': text } = after(
    { 'a.md': '## One\n\n- a\n\n## Two\n' },
    append('New', '- c'),
    append('One', '- b'),
    append('New', '- d'),
    append('Two', '- e'),
  );
  expect(text).toBe('## One\n\n- a\n- b\n\n## Two\n\n- e\n\n## New\n\n- c\n- d\n');
});

it('sets fields without disturbing comments, quotes or order', () => {
  const files = { 'a.md': '---\r\n# note\r\nconfidence: "0.8" # why\r\ntags:\r\n  - a\r\ntitle: A: b\r\n---\r\nBody' };
  const edits = setFields(treeOf(files), 'a.md', { confidence: 0.7, tags: ['a', 'b'], origin: 'user' });
  expect(after(files, ...edits)['a.md']).toBe(
    '---\r\n# note\r\nconfidence: "0.7" # why\r\ntags:\r\n  - a\r\n  - b\r\ntitle: A: b\r\norigin: user\r\n---\r\nBody',
  );
});

it('quotes evidence at its lines on disk, after edits and moves', () => {
  const operations: Operation[] = [
    { op: 'edit', path: 'a.md', start: 0, end: 6, text: '' },
    { op: 'move', path: 'a.md', to: 'b.md' },
  ];
  const tree = compose(treeOf({ 'a.md': '- one\n- two\n' }), [{ id: 'p', operations }]);
  expect(tree.quote('b.md')).toEqual({ path: 'a.md', line: 2, endLine: 2, text: 'two' });
});

it.each<[string, Operation]>([
  ['an overlapping edit', { op: 'edit', path: 'a.md', start: 1, end: 3, text: 'y' }],
  ['the deletion of an edited file', { op: 'delete', path: 'a.md' }],
  ['a move onto a name that differs only in case', { op: 'move', path: 'b.md', to: 'A.md' }],
  ['a file outside the root', { op: 'create', path: '../c.md', text: '' }],
  ["a file among git's", { op: 'create', path: '.git/hooks/pre-commit', text: '' }],
])('refuses %s', (_, operation) => {
  const reservations = new Reservations(treeOf({ 'a.md': 'abcd\n', 'b.md': '' }));
  expect([
    reservations.reserve([{ op: 'edit', path: 'a.md', start: 0, end: 2, text: 'x' }]),
    reservations.reserve([operation]),
  ]).toEqual([true, false]);
});
