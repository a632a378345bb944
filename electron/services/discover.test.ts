import fs from 'node:fs';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import type { RootListing } from '@shared/review';
import { Scratch } from '../testing/scratch';

let machine: Scratch;
const workspace = (folder: string) => ({
  [`${folder}/MEMORY.md`]: '# Memory\n',
  [`${folder}/memory/2026-12-20.md`]: '',
});
const persona = (folder: string) => ({ [`${folder}/core/tea.md`]: '---\nconfidence: 0.8\n---\nLikes tea.\n' });
const project = (folder: string) => ({ [`${folder}/MEMORY.md`]: '- [Tea](tea.md)\n', [`${folder}/tea.md`]: 'Tea.\n' });

async function found() {
  const { out } = await machine.run('roots', '--json');
  const roots = JSON.parse(out) as RootListing[];
  return roots.map(({ layout, root }) => `${layout} ${root.slice(machine.root.length + 1)}`).sort();
}

beforeEach(() => {
  machine = new Scratch();
  vi.stubEnv('HOME', machine.root);
  vi.stubEnv('USERPROFILE', machine.root);
  onTestFinished(() => void vi.unstubAllEnvs());
});

it('says where it looked when there is nothing', async () => {
  expect(await found()).toEqual([]);
  const { code, out } = await machine.run('roots');
  expect(code).toBe(0);
  expect(out).toContain(machine.path('.ai-memory'));
});

it('finds each kind in its usual place, once', async () => {
  machine.write({
    ...workspace('.openclaw/workspace'),
    ...workspace('.openclaw/workspace-ops'),
    ...workspace('.openclaw-dev/workspace'),
    ...workspace('clawd'),
    ...persona('.ai-memory/ada'),
    ...persona('.ai-memory/shared'),
    ...project('.claude/projects/-srv-ferry/memory'),
    '.claude/projects/-srv-empty/session.jsonl': '',
    ...workspace('agents/pip'),
    'agents/pip/RULES.md': '',
  });
  fs.symlinkSync('ada', machine.path('.ai-memory/active'));
  expect(await found()).toEqual([
    'blocks .ai-memory/ada',
    'index .claude/projects/-srv-ferry/memory',
    'journal .openclaw-dev/workspace',
    'journal .openclaw/workspace',
    'journal .openclaw/workspace-ops',
    'journal clawd',
    'tiered agents/pip',
  ]);
  expect((await machine.run('roots', '--json')).out).toContain('"name": "srv-ferry"');
});

it('follows variables and the JSON5 configuration', async () => {
  machine.write({
    '.openclaw/openclaw.json': `\ufeff// mine\n{ agents: { defaults: { workspace: '~/a' }, list: [{ id: 'b' }, { workspace: 7 }],
      entries: { c: { workspace: "~/我的 c" }, }, }, }`,
    ...workspace('a'),
    ...workspace('a/b'),
    ...workspace('我的 c'),
    ...workspace('d'),
    ...persona('e'),
    ...project('f/projects/p/memory'),
  });
  vi.stubEnv('OPENCLAW_WORKSPACE_DIR', machine.path('d'));
  vi.stubEnv('AI_MEMORY_DIR', machine.path('e'));
  vi.stubEnv('CLAUDE_CONFIG_DIR', '~/f');
  expect(await found()).toEqual([
    'blocks e',
    'index f/projects/p/memory',
    'journal a',
    'journal a/b',
    'journal d',
    'journal 我的 c',
  ]);
});

it('names a broken configuration, and lists the rest', async () => {
  machine.write({ '.openclaw/openclaw.json': '{ agents: ', ...workspace('.openclaw/workspace') });
  expect(await found()).toEqual(['journal .openclaw/workspace']);
  expect((await machine.run('roots')).err).toMatch(/openclaw\.json cannot be read \(.*end of input/);
});

it("takes the budget and the time zone from the workspace's installation", async () => {
  machine.write({
    '.openclaw/openclaw.json': `{ agents: { defaults: { bootstrapMaxChars: 9000, userTimezone: 'Asia/Tokyo' } } }`,
    ...workspace('.openclaw/workspace'),
  });
  expect(await machine.json('plan', machine.path('.openclaw/workspace'))).toMatchObject({
    budget: { limit: 9000 },
    basis: { timeZone: 'Asia/Tokyo' },
  });
});

it('follows OPENCLAW_HOME, and $include in every form', async () => {
  machine.write({
    'moved/.openclaw/openclaw.json': `{ $include: ['parts/a.json5', 'parts/b.json5'], agents: { list: [{ workspace: '~/c' }] } }`,
    'moved/.openclaw/parts/a.json5': `{ agents: { $include: 'more/agents.json5', defaults: { bootstrapTotalMaxChars: 700 } } }`,
    'moved/.openclaw/parts/more/agents.json5': `{ defaults: { workspace: '~/a', bootstrapTotalMaxChars: 5 } }`,
    'moved/.openclaw/parts/b.json5': `{ agents: { list: { $include: 'list.json5' } } }`,
    'moved/.openclaw/parts/list.json5': `[{ workspace: '~/b' }]`,
    ...workspace('moved/a'),
    ...workspace('moved/b'),
    ...workspace('moved/c'),
    ...workspace('.openclaw/workspace'),
  });
  vi.stubEnv('OPENCLAW_HOME', '~/moved');
  expect(await found()).toEqual([
    'journal .openclaw/workspace',
    'journal moved/a',
    'journal moved/b',
    'journal moved/c',
  ]);
  expect(await machine.json('plan', machine.path('moved/b'))).toMatchObject({ budget: { limit: 700 } });
});

it('names an include that is missing or circular, and lists the rest', async () => {
  machine.write({
    '.openclaw/openclaw.json': `{ $include: ['gone.json', 'loop.json'] }`,
    '.openclaw/loop.json': `{ $include: 'openclaw.json', agents: { defaults: { workspace: '~/a' } } }`,
    ...workspace('a'),
  });
  expect(await found()).toEqual(['journal a']);
  const { err } = await machine.run('roots');
  expect(err).toMatch(/gone\.json cannot be read \(it does not exist; .*openclaw\.json includes it/);
  expect(err).toMatch(/openclaw\.json cannot be read \(it includes itself through .*loop\.json/);
});
