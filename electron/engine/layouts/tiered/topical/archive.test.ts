import { expect, it } from 'vitest';
import { maintain, note, ofKind } from '../testing/maintain';

it.each([
  ['projects', note({ status: 'Completed' }, '# A'), true],
  ['activities', '# A\n\n**Status:** ❌ abandoned (no takers)\n', true],
  ['people', '# A\n\n## Status\n\nDeparted in May.\n', true],
  ['analysis', note({ 'superseded-by': 'b' }, '# A'), true],
  ['lessons', note({ status: 'superseded' }, '# A'), false],
  ['decisions', note({ status: 'completed' }, '# A'), false],
  ['projects', '# A\n\n**Status:** complete rewrite pending\n', false],
  ['projects', '# A\n\n## Phase 1\n\nStatus: done\n\n## Phase 2\n\nStatus: open\n', false],
  ['projects', '---\nstatus: [\n---\n\n**Status:** completed\n', false],
])('in %s, %j is archived: %s', async (store, text, archived) => {
  const { files } = await maintain({ [`memory/${store}/a.md`]: text });
  expect(files[`memory/${store}/${archived ? 'archive/' : ''}a.md`]).toBe(text);
});

it('moves a whole folder beside an earlier one of that name, and links back from the successor', async () => {
  const { files } = await maintain({
    'memory/decisions/archive/cans/README.md': '# Older cans\n',
    'memory/decisions/cans/README.md': '# Cans\n\n**Status:** superseded by [glass](../glass.md)\n',
    'memory/decisions/cans/quote.txt': 'A quote\n',
    'memory/decisions/glass.md': '# Glass\n\nWe bottle.\n',
  });
  expect(files['memory/decisions/archive/cans-02/quote.txt']).toBe('A quote\n');
  expect(files['memory/decisions/glass.md']).toContain('## Supersedes\n\n- [Cans](archive/cans-02/README.md)');
});

it('asks for review when a file gives two statuses', async () => {
  const run = await maintain({ 'memory/projects/a.md': note({ status: 'active' }, '# A\n\n**Status:** completed') });
  expect(ofKind(run, 'archive')).toMatchObject([{ risk: 'review' }]);
});
