import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { filesOf, treeOf } from '../../../testing/trees';
import type { Step } from '../../contract/step';
import { formats } from '../../layouts/hermes/files';
import { removeStatement, replaceSpan } from '../../rules/edits';
import { changesBetween } from '../../tree/changes';
import { compose } from '../../tree/compose';
import type { Operation } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { undoChanges } from '../../undo/partial';
import { traceRun } from '../../undo/trace';
import { restore } from '../../undo/whole';
import { entries } from '.';

const FILE = 'MEMORY.md';
const JOINT = '\n§\n';
const RUNS = { seed: 15, numRuns: 300 };

const treeWith = (raw: string): Tree => treeOf({ [FILE]: raw }).withFormats(formats);
const written = (tree: Tree): string => filesOf(tree)[FILE] ?? '';

/** As the agent reads a file, with Python's idea of white space. */
function read(raw: string): string[] {
  const edges = /^[\s\x85]+|[\s\x85]+$/g;
  return raw.split(JOINT).flatMap((entry) => entry.replace(edges, '') || []);
}

const shapes = fc.constantFrom('Fact #.', 'Fact #, see § 4.\n- and more of #\n\nEnd of #.', '蜂 # 🐝', '# is last');
const someEntries = fc
  .array(shapes, { minLength: 1, maxLength: 6 })
  .map((all) => all.map((shape, at) => shape.replaceAll('#', `no${at}`)));

describe('entries', { timeout: 30_000 }, () => {
  it('are one statement each, on their own lines, whatever Markdown would make of them', () => {
    const { statements, headings } = entries.parse(
      'Uses zsh. See § 4.\n§\nSteps:\n---\n    indented\n§\n# Not a title\n',
    );
    expect(statements.map(({ raw, line, endLine }) => [raw, line, endLine])).toEqual([
      ['Uses zsh. See § 4.', 1, 1],
      ['Steps:\n---\n    indented', 3, 5],
      ['# Not a title', 7, 7],
    ]);
    expect(headings).toEqual([]);
  });

  it('keep their exact form through any edits, and lose no word to it', () => {
    const scraps = fc.array(
      fc.constantFrom('\n', '§', JOINT, ' ', '\t', '\x85', '\u3000', 'word', '- item\n', '# H\n'),
    );
    const edit = fc.record({ at: fc.nat(), length: fc.nat(30), scraps, isAppend: fc.boolean() });
    const words = (text: string): string => text.replace(/[\s\x85§-]/g, '');
    fc.assert(
      fc.property(someEntries, fc.array(edit, { minLength: 1, maxLength: 4 }), (all, edits) => {
        let tree = treeWith(all.join(JOINT));
        for (const { at, length, scraps: parts, isAppend } of edits) {
          const [before, text] = [tree.text(FILE), parts.join('')];
          // By code points, since no editor splits one.
          const offset = (count: number): number => Array.from(before).slice(0, count).join('').length;
          const first = isAppend ? Infinity : at % (before.length + 1);
          const [start, end] = [offset(first), offset(first + length)];
          const operation: Operation = isAppend
            ? { op: 'append', path: FILE, section: 'Notes', text }
            : replaceSpan(FILE, { start, end }, text);
          tree = compose(tree, [{ id: 'edit', operations: [operation] }]);
          const raw = written(tree);
          expect(read(raw).join(JOINT)).toBe(raw);
          expect(tree.text(FILE)).toBe(raw && `${raw}\n`);
          expect(words(raw)).toBe(words(before.slice(0, start) + text + before.slice(end)));
        }
      }),
      RUNS,
    );
  });

  it('stay apart when any of a run’s changes are undone, also after the agent has added one', () => {
    const fate = fc.record({ change: fc.constantFrom('keep', 'remove', 'reword'), isUndone: fc.boolean() });
    const fates = fc.array(fate, { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(someEntries, fates, fc.boolean(), (all, chosen, hasAdded) => {
        const disk = treeWith(all.join(JOINT));
        const patches = disk.document(FILE).statements.flatMap((statement, at) => {
          const reworded = replaceSpan(FILE, { start: statement.end, end: statement.end }, ' Checked.');
          const operation = chosen[at]?.change === 'remove' ? removeStatement(disk, FILE, statement) : reworded;
          return chosen[at]?.change === 'keep' ? [] : { id: String(at), operations: [operation as Operation] };
        });
        if (chosen[6]?.change !== 'keep')
          patches.push({ id: '6', operations: [{ op: 'append', path: FILE, text: '- New.' }] });
        const expected = (isUndone: (at: number) => boolean): string[] => [
          ...all.flatMap((entry, at) => {
            const change = isUndone(at) ? 'keep' : chosen[at]?.change;
            return change === 'remove' ? [] : change === 'keep' ? entry : `${entry} Checked.`;
          }),
          ...(chosen[6]?.change === 'keep' || isUndone(6) ? [] : ['New.']),
        ];
        const after = compose(disk, patches);
        expect(written(after)).toBe(expected(() => false).join(JOINT));

        const added = hasAdded ? ['Its own.'] : [];
        const now = [...read(written(after)), ...added].join(JOINT);
        const image = {
          pathBefore: FILE,
          pathAfter: FILE,
          before: Buffer.from(all.join(JOINT)),
          after: Buffer.from(written(after)),
        };
        const steps = patches.map(({ id, operations }) => ({ proposal: { id }, draft: { operations } }) as Step);
        const changes = [...traceRun(steps, changesBetween(disk, after))].map(([id, trace]) => ({ id, trace }));
        const wanted = changes.filter(({ id }) => chosen[Number(id)]?.isUndone);
        const staying = changes.filter((change) => !wanted.includes(change));
        const partly = undoChanges({ tree: treeWith(now), images: [image], wanted, staying });
        expect(partly.undone).toEqual(wanted.map(({ id }) => id));
        const whole = Buffer.from(restore(image, () => Buffer.from(now), formats)?.get(FILE) ?? []).toString();

        // An entry that returns to the end may stand on either side of one that was added there.
        const sorted = (raw: string): string[] => raw.split(JOINT).filter(Boolean).sort();
        expect(sorted(written(partly.tree))).toEqual(
          [...expected((at) => Boolean(chosen[at]?.isUndone)), ...added].sort(),
        );
        expect(sorted(whole)).toEqual([...all, ...added].sort());
      }),
      RUNS,
    );
  });

  it('are written as UTF-8 without a mark, with the line endings that the file had', () => {
    const encoded = (original: Buffer): string => Buffer.from(entries.encode('Café.\n§\nTea.\n', original)).toString();
    expect(encoded(Buffer.from('\ufeffA\r\n§\r\nB\r\n'))).toBe('Café.\r\n§\r\nTea.');
    expect(encoded(Buffer.from('Café', 'latin1'))).toBe('Café.\n§\nTea.');
  });
});
