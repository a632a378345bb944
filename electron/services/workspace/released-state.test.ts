import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Decisions } from '@shared/decisions';
import type { RunResult } from '@shared/runs';
import type { RootSettingsView } from '@shared/settings';
import { Scratch } from '../../testing/scratch';
import { createApi } from '../api';

/** Three roots with their state and saved plans, as commit d2c9c0a left them, and what its API then answered. */
interface Released {
  folder: string;
  at: string;
  files: Record<string, string>;
  answers: Record<string, { decisions: Decisions; rootSettings: RootSettingsView } & Record<string, object>>;
}
const released = JSON.parse(
  fs.readFileSync(path.join(import.meta.dirname, '../../testing/released/format-1.json'), 'utf8'),
) as Released;

/** How that release named a root's state after its path. */
const keyOf = (root: string) => createHash('sha256').update(root).digest('hex').slice(0, 12);

function unpacked(name: string) {
  const scratch = new Scratch();
  for (const [file, text] of Object.entries(released.files)) {
    const renamed = [...Object.keys(released.answers), 'crashed'].reduce(
      (each, root) => each.replace(keyOf(`${released.folder}/${root}`), keyOf(path.join(scratch.folder, root))),
      file,
    );
    const folder = JSON.stringify(scratch.folder + path.sep).slice(1, -1);
    scratch.write({ [`../${renamed}`]: text.replaceAll(`${released.folder}/`, folder) });
  }
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(released.at) });
  onTestFinished(() => void vi.useRealTimers());
  const api = createApi({ home: scratch.home, samples: '', emit: () => undefined });
  return { scratch, api, root: path.join(scratch.folder, name) };
}

describe.each(Object.entries(released.answers))(
  'the released state of a %s root',
  (name, { decisions, rootSettings, ...answers }) => {
    it('gives the answers that it gave', async () => {
      const { api, root } = unpacked(name);
      expect({
        history: await api.history({ root }),
        remembered: await api.remembered({ root }),
        commitsByDefault: await api.commitsByDefault({ root }),
        dreamCycles: await api.dreamCycles({ root }),
        lostFiles: (await api.lost({ root })).files,
        schedule: (await api.scheduleStatus({ root })).schedule,
      }).toMatchObject(answers);
      const values = ({ timeZone, thresholds }: RootSettingsView) => ({
        timeZone,
        ...Object.fromEntries(thresholds.map(({ key, value }) => [key, value])),
      });
      expect(values(await api.rootSettings({ root }))).toMatchObject(values(rootSettings));
      expect((await api.llmStatus({})).settings).toMatchObject({ model: 'small', maxCalls: 7 });
    });

    it('keeps each queued decision, or names the approval that no longer applies', async () => {
      const { api, root } = unpacked(name);
      const review = await api.scan({ root });
      const gone = Object.keys(decisions.verdicts).filter(
        (id) => review.decisions.verdicts[id] !== decisions.verdicts[id],
      );
      expect(review.lost).toHaveLength(gone.length);
      // The rules of that release offered more additions.
      expect(review.lost.filter((title) => !title.startsWith('Add '))).toEqual([]);
    });

    it('applies its saved plan, restores its lost files and undoes its run, also after a rename', async () => {
      const { scratch, api, root } = unpacked(name);
      const applied = await scratch.json<RunResult>('apply', `${root}.plan.json`, '--approve', 'all', '--defer', 'all');
      expect([applied.code, applied.applied.length > 0]).toEqual([0, true]);
      const moved = `${root}-renamed`;
      fs.renameSync(root, moved);
      await scratch.succeed('undo', moved);
      expect((await api.undo({ root: moved })).applied).toHaveLength(1);
      for (const { path: file } of (await api.lost({ root: moved })).files)
        await scratch.succeed('restore', moved, file);
      expect((await api.lost({ root: moved })).files).toEqual([]);
    });
  },
);

it('rolls back a run that the release left unfinished', async () => {
  const { scratch, root } = unpacked('crashed');
  expect((await scratch.run('history', root)).err).toContain('rolled back');
  expect(fs.readdirSync(root)).toEqual(['MEMORY.md', 'memory']);
  expect(fs.readFileSync(path.join(root, 'MEMORY.md'), 'utf8').match(/pager/g)).toHaveLength(2);
});

it('has the plan that a schedule prepared waiting', async () => {
  const { scratch, api, root } = unpacked('journal');
  const { waiting } = await api.scheduleStatus({ root });
  expect((await scratch.succeed('diff', waiting!.file, '--approve', 'all', '--defer', 'all')).out).toContain(
    'MEMORY.md',
  );
});

it('finds the released state of a root that was renamed before this version first saw it', async () => {
  const { scratch, api, root } = unpacked('blocks');
  const moved = path.join(scratch.folder, 'renamed');
  fs.renameSync(root, moved);
  expect(await api.history({ root: moved })).toMatchObject(released.answers.blocks!.history!);
});
