import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Destination } from '@shared/by-hand';
import { editsOf } from '../../engine/by-hand/hunks';
import { markdown } from '../../engine/formats/markdown';
import { Page } from '../../engine/desk/desk';
import { journalRoot, topicsRoot } from '../../testing/roots';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const MEMORY = `# Memory

## Kiln

- The kiln is fired on Mondays.
  - Bisque goes first.
- Glazes are in [the list](memory/glazes.md).

## Fair

- The stall is booked.
- Bring the card reader.

## Suppliers

| Name | Sells |
| --- | --- |
| Fenwick | Clay |
| Oakes | Boxes |
`;
const FAIR = '## Fair\n\n- The stall is booked.\n- Bring the card reader.\n\n';
const studio = () =>
  journalRoot(MEMORY, { 'memory/glazes.md': '# Glazes\n\n- Tenmoku runs.\n', 'SOUL.md': '- Kind.\n' });

async function opened(scratch: Scratch) {
  const { root } = scratch;
  const launch = () => createApi({ home: scratch.home, samples: '', emit() {} });
  const api = launch();
  await api.scan({ root });
  const at = (path: string, line: number, endLine = line) => ({ path, line, endLine });
  const change = (action: 'remove' | 'move' | 'finish', place: Parameters<typeof at>, to?: Destination) =>
    api.changeLines({ root, action, places: [at(...place)], to });
  const edit = async (place: Parameters<typeof at>, reword: (text: string) => string) => {
    const shown = await api.readLines({ root, place: at(...place) });
    return api.editLines({ root, shown, text: reword(shown.text) });
  };
  /** In a new process, which shows that the queue is kept on disk. */
  const apply = async () => {
    const later = launch();
    await later.scan({ root });
    return later.apply({ root });
  };
  return { api, root, change, edit, apply };
}

describe('lines and sections', () => {
  test('a removal takes sub-items along, and survives what the agent writes', async () => {
    const scratch = studio();
    const { change, apply } = await opened(scratch);
    await change('remove', ['MEMORY.md', 5]);
    const written = MEMORY.replace('## Kiln', '- New at the top.\n\n## Kiln');
    scratch.write({ 'MEMORY.md': written });
    await apply();
    expect(scratch.read('MEMORY.md')).toBe(written.replace(/- The kiln.*\n.*\n/, ''));
    await scratch.undo();
    expect(scratch.read('MEMORY.md')).toBe(written);
  });

  test('a finished section goes to the archive, and keeps its heading for a line that came since', async () => {
    for (const added of ['', '- The fair moved to June.\n']) {
      const scratch = studio();
      const { change, apply } = await opened(scratch);
      await change('finish', ['MEMORY.md', 9]);
      scratch.write({ 'MEMORY.md': MEMORY.replace('reader.\n', `reader.\n${added}`) });
      await apply();
      expect(scratch.read('MEMORY.md')).toBe(MEMORY.replace(FAIR, added && `## Fair\n\n${added}\n`));
      expect(scratch.read('memory/archive/expired.md')).toContain(FAIR.trim());
    }
  });

  test('a finished subsection stands by itself in the archive', async () => {
    const scratch = journalRoot(
      '## Work\n\n### Fair\n\n- It is booked.\n\n#### Van\n\n- Hired.\n\n### Shop\n\n- Open.\n',
    );
    const { change, apply } = await opened(scratch);
    await change('finish', ['MEMORY.md', 3]);
    await apply();
    expect(scratch.read('memory/archive/expired.md').match(/^##.*/gm)).toEqual(['## Fair', '### Van']);
  });

  test('moved lines keep their links, and a row its table’s head', async () => {
    const scratch = studio();
    const { change, apply } = await opened(scratch);
    await change('move', ['MEMORY.md', 7], { path: 'memory/studio', heading: '## Shelves' });
    await change('move', ['MEMORY.md', 19], { path: 'memory/glazes.md' });
    await change('move', ['MEMORY.md', 6], { path: 'MEMORY.md', heading: 'fair' });
    await apply();
    expect(scratch.read('memory/studio.md')).toBe('## Shelves\n\n- Glazes are in [the list](glazes.md).\n');
    expect(scratch.read('memory/glazes.md')).toContain('runs.\n\n| Name | Sells |\n| --- | --- |\n| Oakes | Boxes |\n');
    expect(scratch.read('MEMORY.md')).toContain('reader.\n- Bisque goes first.\n');
  });

  test('an edit of a whole file changes only its lines, and keeps a secret that was masked', async () => {
    const scratch = studio();
    const secret = `- Token: ghp_${'a1B2c3D4e5F6'.repeat(3)} for the shop.\n`;
    scratch.append('MEMORY.md', `\n${secret}`);
    const { change, edit, apply } = await opened(scratch);
    await expect(change('finish', ['MEMORY.md', 21])).rejects.toThrow('holds a secret');
    const reword = (text: string) =>
      text
        .replace('Mondays', 'Fridays')
        .replace('the shop', 'the till')
        .replace('## Suppliers', '## Post\n\n## Suppliers');
    const { review } = await edit(['MEMORY.md', 0], reword);
    expect(JSON.stringify(review)).not.toContain('ghp_');
    const written = scratch.read('MEMORY.md').replace('is booked', 'is paid for');
    scratch.write({ 'MEMORY.md': written });
    await apply();
    expect(scratch.read('MEMORY.md')).toBe(reword(written));
  });

  test('a change lapses, and is named, when the agent rewrites its line', async () => {
    const scratch = studio();
    const { api, root, change } = await opened(scratch);
    await change('remove', ['MEMORY.md', 11]);
    scratch.write({ 'MEMORY.md': MEMORY.replace('is booked', 'is booked for June') });
    expect(await api.replan({ root })).toMatchObject({
      lost: ['Remove “The stall is booked.”'],
      outcome: { files: [] },
    });
  });

  test('rejecting a change takes it back, and nothing is remembered of it', async () => {
    const { api, root, change } = await opened(studio());
    const { id } = await change('remove', ['MEMORY.md', 11]);
    const { plan, outcome } = await api.decide({ root, verdicts: { [id]: 'reject' } });
    expect([plan.proposals, outcome.remembered]).toEqual([[], 0]);
    expect((await change('remove', ['MEMORY.md', 11])).review.outcome.applied).toEqual([id]);
  });

  test('what cannot be done is refused with the reason', async () => {
    const { change, edit } = await opened(studio());
    await expect(change('remove', ['SOUL.md', 1])).rejects.toThrow('never changes it');
    await expect(change('remove', ['MEMORY.md', 0])).rejects.toThrow('needs MEMORY.md where it is');
    await expect(change('remove', ['MEMORY.md', 2])).rejects.toThrow('nothing on those lines');
    await expect(change('move', ['MEMORY.md', 12], { path: 'MEMORY.md', heading: 'Fair' })).rejects.toThrow(
      'change nothing',
    );
    for (const path of ['../out.md', '~/other/note.md', 'AGENTS.md', 'memory/2026-12-01.md'])
      await expect(change('move', ['MEMORY.md', 11], { path })).rejects.toThrow(path);
    await expect(edit(['memory/glazes.md', 0], (text) => `---\na: [\n---\n${text}`)).rejects.toThrow('malformed');
    await edit(['MEMORY.md', 11], () => '- The stall is gone.');
    await expect(change('finish', ['MEMORY.md', 9])).rejects.toThrow('Take that one back first');
  });
});

describe('notes and the index', () => {
  const notes = () =>
    topicsRoot({
      freeze: 'No merges this week. See [the kiln](kiln.md).',
      kiln: 'It is slow.\n\nIt needs a new element.',
    });

  test('a note is finished together with its line in the index, and with what the agent added to it', async () => {
    const scratch = notes();
    const { change, apply } = await opened(scratch);
    await change('finish', ['MEMORY.md', 1]);
    scratch.append('freeze.md', 'Lifted on Friday.\n');
    await apply();
    expect(scratch.read('MEMORY.md')).toBe('- [kiln](kiln.md)\n');
    expect(scratch.read('archive/freeze.md')).toContain('(../kiln.md).\nLifted on Friday.');
    expect((await scratch.plan()).proposals).toEqual([]);
  });

  test('a note that the agent has added to is not removed', async () => {
    const scratch = notes();
    const { change, apply } = await opened(scratch);
    await change('remove', ['kiln.md', 0]);
    scratch.append('kiln.md', 'The element came.\n');
    expect((await apply()).files).toEqual([]);
  });

  test('links follow a renamed note, and a new one is listed', async () => {
    const scratch = notes();
    const { change, apply } = await opened(scratch);
    await change('move', ['kiln.md', 8], { path: 'repairs.md' });
    await apply();
    expect(scratch.read('MEMORY.md')).toContain('(repairs.md)');
    const again = await opened(scratch);
    await again.change('move', ['kiln.md', 0], { path: 'oven.md' });
    await again.apply();
    expect(scratch.read('MEMORY.md') + scratch.read('freeze.md')).not.toContain('kiln.md');
  });

  test('the report does not ask for a look at a line that the run has mended', async () => {
    const { edit, apply } = await opened(topicsRoot({ kiln: '- It cracked yesterday.\n- The glaze ran last week.' }));
    await edit(['kiln.md', 6], () => '- It cracked on 2026-12-01.');
    expect((await apply()).report.split('## For review')[1]?.match(/yesterday|last week/g)).toEqual(['last week']);
  });

  test('a line that is edited out of the index is not listed again with it', async () => {
    const scratch = notes();
    const { edit, apply } = await opened(scratch);
    await edit(['MEMORY.md', 0], (text) => text.replace(/.*\n/, ''));
    await apply();
    expect(scratch.read('MEMORY.md')).toBe('- [kiln](kiln.md)\n');
  });
});

test('each agent takes a change in its own way', async () => {
  const tiered = tieredRoot({ 'memory/lessons/clay.md': '# Clay\n\n- Wedge it twice.\n- Cover it.\n' });
  const [hermes, codex] = [Scratch.ofSample('hermes'), Scratch.ofSample('codex')];
  const [entries, summary] = [hermes.read('MEMORY.md').split('\n§\n'), codex.read('memory_summary.md')];
  const bullet = summary.split('\n').findIndex((line) => line.startsWith('- ')) + 1;
  const files = [];
  for (const [scratch, path, line] of [
    [tiered, 'memory/lessons/clay.md', 3],
    [hermes, 'MEMORY.md', 1],
    [codex, 'memory_summary.md', bullet],
  ] as const) {
    const { change, apply } = await opened(scratch);
    await change('finish', [path, line]);
    files.push((await apply()).files);
  }
  expect(tiered.read('memory/lessons/archive/expired.md')).toContain('- Wedge it twice.');
  expect(hermes.read('MEMORY.md')).toBe(entries.slice(1).join('\n§\n'));
  expect(codex.read('memory_summary.md')).toBe(summary);
  const { api, root } = await opened(codex);
  expect((await api.readSource({ root, path: 'memory_summary.md' })).overruled).toMatchObject([{ line: bullet }]);
  expect(files[2]?.join()).toMatch(/^extensions\/ad_hoc\/notes\/[^,]+$/);
});

test('the lines that an edit is cut into give back the edit', () => {
  const lines = fc.array(fc.constantFrom('', '- a', '- b', '- c', '## H'), { minLength: 1, maxLength: 12 });
  const property = fc.property(lines, lines, (before, after) => {
    const [text, wanted] = [before, after].map((each) => `${each.join('\n')}\n`) as [string, string];
    fc.pre(wanted.trim() !== '' && text.trim() !== '');
    const page = new Page(
      'a.md',
      text,
      () => markdown.parse(text),
      { role: 'store', store: '' },
      (each) => each,
    );
    const edits = editsOf(
      page,
      { path: 'a.md', line: 1, endLine: before.length, text: before.join('\n') },
      after.join('\n'),
    );
    const result = edits?.reduceRight(
      (all, { at, text: words }) => all.slice(0, at.start) + (words && `${words}\n`) + all.slice(at.end),
      text,
    );
    expect(result).toBe(wanted);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
