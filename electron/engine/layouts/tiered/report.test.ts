import { expect, it } from 'vitest';
import { maintain, note, runOnce } from './testing/maintain';

it('says that the rules found nothing, with the size and the next date', async () => {
  const { report } = await maintain({});
  expect(report).toMatch(/The rules found nothing.* 9 bytes[^]*Not due[^]*Not due[^]*Next maintenance: 2027-01-01/);
});

it('counts what was applied, and lists what was not', async () => {
  const { report } = await runOnce(
    { 'memory/daily/2026-11-02.md': '- Rain.\n', 'memory/people/col.md': note({ status: 'departed' }, '# Col') },
    { approves: ({ kind }) => kind !== 'fold' },
  );
  expect(report).toContain('| people | 0 | 1 | 0 | 0 | 0 |');
  expect(report).toMatch(/Due, but nothing was applied[^]*Fold 1 log of November 2026.*: rejected/);
});

it('is saved in the root only when asked for', async () => {
  const path = 'memory/maintenance/2026-12-25-maintenance.md';
  const root = { 'memory/daily/2026-11-02.md': '- Rain.\n' };
  expect((await maintain(root)).files[path]).toBeUndefined();
  expect((await maintain(root, { saveReport: true })).files[path]).toContain('November 2026: 1 log folded');
});
