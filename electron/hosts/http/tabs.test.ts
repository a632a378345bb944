import { expect, it, onTestFinished, vi } from 'vitest';
import type { WinnowEvent } from '@shared/api';
import type { Review } from '@shared/review';
import { createApi } from '../../services/api';
import { tieredRoot } from '../../testing/scratch';
import { Tabs } from './tabs';

const RACE = '- The mill race is dredged every autumn.\n';

function serve(home: string) {
  const emit = (event: WinnowEvent) => tabs.streams.forEach((send) => send(JSON.stringify(event)));
  const tabs: Tabs = new Tabs(createApi({ home, samples: '', emit }));
  return async (id: string, root: string) => {
    const lines: string[] = [];
    const close = tabs.connect(id, (line) => lines.push(line));
    onTestFinished(async () => {
      await close();
    });
    const call = async (method: string, params = {}) => {
      const reply = await tabs.call(id, method, { root, ...params });
      if (!reply.ok) throw new Error(reply.error.message);
      return reply.value as Review | null;
    };
    const hears = () =>
      vi.waitFor(() => expect(lines.splice(0)).toContain(JSON.stringify({ type: 'root-changed', root })), 10_000);
    await call('scan');
    await call('watch');
    await hears();
    return { call, hears, close };
  };
}

it('watches a tab’s root while another tab opens and leaves its own', async () => {
  const [mill, bakery] = [tieredRoot(), tieredRoot()];
  const open = serve(mill.home);
  const first = await open('first', mill.root);
  const second = await open('second', bakery.root);
  mill.append('MEMORY.md', RACE);
  await first.hears();
  await second.close();
  mill.append('MEMORY.md', RACE);
  await first.hears();
});

it('gives two tabs on one root the same plan and decisions', async () => {
  const mill = tieredRoot();
  const open = serve(mill.home);
  const [first, second] = [await open('first', mill.root), await open('second', mill.root)];
  for (const tab of [first, second]) await tab.call('replan');
  mill.write({ 'memory/projects/mill.md': `# Mill\n\n${RACE}${RACE}` });
  const { plan } = (await first.call('replan'))!;
  expect((await second.call('replan'))?.plan.proposals).toEqual(plan.proposals);

  const verdicts = { [plan.proposals.find(({ kind }) => kind === 'merge')!.id]: 'approve' };
  await second.call('decide', { verdicts });
  expect((await first.call('replan'))?.decisions.verdicts).toEqual(verdicts);
  for (const tab of [first, second]) expect(await tab.call('replan')).toBeNull();
});
