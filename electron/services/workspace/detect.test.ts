import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { RootListing } from '@shared/review';
import { rememberRoot } from '../../adapters/state/recent-roots';
import { type Contents, Scratch } from '../../testing/scratch';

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
  ])('is known as that of %s, and refused under another layout (%#)', async (agent, files, folder = '') => {
    const scratch = new Scratch(files);
    const root = scratch.path(folder);
    for (const flags of [
      ['--layout', 'index'],
      ['--layout', 'journal'],
    ]) {
      const { code, err } = await scratch.run('plan', root, ...flags);
      expect([code, err]).toEqual([3, expect.stringContaining(`${root} holds the memory of ${agent}`)]);
    }
    const memories = !folder && 'memories/MEMORY.md' in files ? scratch.path('memories') : root;
    rememberRoot(scratch.home, memories);
    const listed = JSON.parse((await scratch.run('roots', '--json')).out) as RootListing[];
    expect(listed).toMatchObject([{ root: memories, layout: agent.toLowerCase() }]);
    expect(await scratch.json('plan', memories)).toMatchObject({ code: 0, layout: agent.toLowerCase() });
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
    expect(['index', 'journal']).toContain((await scratch.plan()).layout);
  });

  it('is refused for a plan saved under another layout, while such a run can be undone, also in part', async () => {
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

  it('gets its bytes back from a run that took Hermes’ files for an index, and keeps what Hermes wrote since', async () => {
    const scratch = new Scratch({ 'MEMORY.md': 'Keeps bees.', 'USER.md': '- Name: Signe.' });
    const before = scratch.contents();
    await scratch.maintain();
    const listed = scratch.read('MEMORY.md');
    expect(listed).toContain('(USER.md)');
    scratch.write({ 'MEMORY.md.lock': '' });
    const { run } = await scratch.undo();
    expect(scratch.contents()).toEqual({ ...before, 'MEMORY.md.lock': '' });

    await scratch.undo(run!);
    scratch.append('MEMORY.md', '\n§\nSells honey.');
    await scratch.undo();
    expect(scratch.read('MEMORY.md')).toBe('Keeps bees.\n§\nSells honey.');
  });
});
