import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { RootListing } from '@shared/review';
import { rememberRoot } from '../adapters/state/recent-roots';
import { type Contents, Scratch } from '../testing/scratch';

const ENTRIES = 'The archive answers 503 under load.\n§\nNotes go in the vault.';
const TOPIC = '---\nname: tea\ntype: user\n---\nLikes tea.\n';
const TASKS = '# Task Group: Billing\nscope: invoices\n\n- Day rate: €800\n';

describe('another agent’s memory', () => {
  it.each<[string, Contents, string?]>([
    ['Hermes', { 'MEMORY.md': ENTRIES }],
    ['Hermes', { 'MEMORY.md': 'Keeps bees.', 'USER.md': 'Name: Signe.\r\n§\r\nLives by the sea.' }],
    ['Hermes', { 'MEMORY.md': `${ENTRIES}\n\n- [User](USER.md)\n`, 'USER.md': 'Name: Signe.' }],
    ['Hermes', { 'MEMORY.md': `蜂。\n§\n${'蜂'.repeat(3000)}` }],
    ['Hermes', { 'MEMORY.md': 'Keeps bees.', 'USER.md': 'Name: Signe.' }],
    ['Hermes', { 'MEMORY.md': '- Keeps bees.', 'MEMORY.md.lock': '' }],
    ['Hermes', { '.hermes/memories/MEMORY.md': 'Keeps bees.' }, '.hermes/memories'],
    ['Hermes', { 'memories/MEMORY.md': 'Keeps bees.', 'config.yaml': '', 'SOUL.md': '' }, 'memories'],
    ['Hermes', { 'memories/MEMORY.md': ENTRIES, 'SOUL.md': '' }],
    ['Codex', { 'memory_summary.md': 'v1\n' }],
    ['Codex', { 'MEMORY.md': TASKS }],
    ['Codex', { 'MEMORY.md': '- Bills monthly.\n', 'raw_memories.md': '# Raw\n', 'rollout_summaries/a.md': '# A\n' }],
  ])('is refused as that of %s (%#)', async (agent, files, folder = '') => {
    const scratch = new Scratch(files);
    const root = scratch.path(folder);
    for (const flags of [[], ['--layout', 'index'], ['--layout', 'journal']]) {
      const { code, err } = await scratch.run('plan', root, ...flags);
      expect([code, err]).toEqual([3, expect.stringContaining(`${root} holds the memory of ${agent}`)]);
    }
    rememberRoot(scratch.home, root);
    expect(JSON.parse((await scratch.run('roots', '--json')).out) as RootListing[]).toEqual([]);
  });

  it.each<Contents>([
    { 'MEMORY.md': 'Keeps bees.' },
    { 'MEMORY.md': '- [User](USER.md)', 'USER.md': TOPIC },
    { 'MEMORY.md': `- [Tea](tea.md)\n\n${ENTRIES}\n\n${TASKS}`, 'tea.md': TOPIC },
    { 'MEMORY.md': '- See § 4 of the lease.\n', 'memory_summary.md': TOPIC },
    { 'MEMORY.md': '- [Tea](tea.md)\n', 'tea.md': TOPIC, 'memory_summary.md': TOPIC, 'raw_memories.md': TOPIC },
    { 'MEMORY.md': '- [Tea](tea.md)\n', 'tea.md': TOPIC, 'MEMORY.md.lock': '', 'memories/MEMORY.md': ENTRIES },
    { 'MEMORY.md': ENTRIES, 'USER.md': ENTRIES, 'AGENTS.md': '', 'memory/2026-12-01.md': '' },
  ])('is not seen in a root that only resembles it (%#)', async (files) => {
    const scratch = new Scratch(files);
    expect((await scratch.run('plan', scratch.root)).code).toBe(0);
  });

  it('is refused for a saved plan, while an earlier run can be undone, also in part', async () => {
    const scratch = new Scratch({
      'MEMORY.md': '# Notes\n\n- Bills monthly.\n',
      'tea.md': TOPIC,
      'USER.md': 'Signe.\n',
    });
    const before = scratch.contents();
    const { applied } = await scratch.maintain();
    scratch.write({ 'memory_summary.md': 'v1\n' });
    for (const verb of ['apply', 'diff'])
      expect((await scratch.run(verb, scratch.planFile, '--approve', 'safe')).code).toBe(3);
    expect(applied).toHaveLength(2);
    expect(await scratch.undo('--only', applied[0]!)).toMatchObject({ code: 0, applied: [applied[0]] });
    expect(await scratch.undo()).toMatchObject({ code: 0, applied: [applied[1]] });
    fs.rmSync(scratch.path('memory_summary.md'));
    expect(scratch.contents()).toEqual(before);
  });
});
