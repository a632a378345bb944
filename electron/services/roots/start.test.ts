import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { WinnowEvent } from '@shared/api';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

function start({ home }: Scratch) {
  const events: WinnowEvent[] = [];
  const api = createApi({
    home,
    samples: path.join(import.meta.dirname, '../../samples'),
    emit: (event) => events.push(event),
  });
  onTestFinished(async () => {
    await api.watch({ root: null });
  });
  return { api, events };
}

it('lists one copy of a sample, below the real agents, and makes a new one once that is forgotten', async () => {
  const scratch = tieredRoot();
  const { api } = start(scratch);
  await api.openRoot({ root: scratch.root });
  const { root } = await api.openSample({ layout: 'gemini' });
  expect((await api.openSample({ layout: 'gemini' })).root).toBe(root);
  expect((await api.listRoots({})).roots).toMatchObject([{ root: scratch.root }, { root, isSample: true }]);
  await api.forgetRoot({ root, forgotten: true });
  expect((await api.openSample({ layout: 'gemini' })).root).not.toBe(root);
  expect((await api.listRoots({})).roots).toHaveLength(2);
});

it('counts the journals that catching up would add', async () => {
  const scratch = new Scratch({
    'MEMORY.md': '# Memory\n',
    'memory/2020-01-05.md': '- The kiln was relined.\n',
    'memory/2020-01-06.md': '- The wheel was oiled.\n',
    'memory/2020-01-07.md': '- The clay came.\n\n<!-- consolidated 2020-01-08 -->\n',
    [`memory/${new Date().toISOString().slice(0, 10)}.md`]: '- The glaze ran.\n',
  });
  expect((await start(scratch).api.openRoot({ root: scratch.root })).olderJournals).toBe(2);
});

it('keeps the time of a schedule that is turned off, and tells of one that another process changes', async () => {
  const scratch = tieredRoot();
  const { root } = scratch;
  const { api, events } = start(scratch);
  await api.setSchedule({ root, schedule: { weekly: '15 7 * * FRI' } });
  await api.setSchedule({ root, schedule: {} });
  expect(await start(scratch).api.scheduleStatus({ root })).toMatchObject({ turnedOff: { weekly: '15 7 * * FRI' } });

  await api.watch({ root });
  await vi.waitFor(() => expect(events.splice(0)).toContainEqual({ type: 'root-changed', root }), 10_000);
  await scratch.succeed('schedule', 'set', root, '--nightly');
  await vi.waitFor(() => expect(events).toContainEqual({ type: 'schedules-changed' }), 10_000);
});

it('goes back to the agent’s own time zone when the setting is taken away', async () => {
  const scratch = Scratch.ofSample('journal');
  const { root } = scratch;
  const { api } = start(scratch);
  await api.changeRootSettings({ root, change: { timeZone: 'Asia/Tokyo' } });
  expect((await api.setSchedule({ root, schedule: { weekly: '0 9 * * MON' } })).timeZone).toBe('Asia/Tokyo');
  await api.changeRootSettings({ root, change: { timeZone: null } });
  expect((await api.scheduleStatus({ root })).timeZone).toBe('Europe/London');
});
