import fs from 'node:fs';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import type { RootListing } from '@shared/review';
import { Scratch } from '../../testing/scratch';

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

async function titles() {
  return (JSON.parse((await machine.run('roots', '--json')).out) as RootListing[]).map(({ title }) => title);
}

function claudeProject(slug: string, folder: string) {
  const session = `${JSON.stringify({ cwd: machine.path(folder) })}\n`;
  return { ...project(`.claude/projects/${slug}/memory`), [`.claude/projects/${slug}/a.jsonl`]: session };
}

it('finds the roots of all five agents, and names each as its owner would', async () => {
  machine.write({
    ...workspace('.openclaw/workspace'),
    '.openclaw/workspace/IDENTITY.md': '# Identity\n\n- **Name:** Marlow\n',
    ...workspace('.openclaw/workspace-ops'),
    '.openclaw/workspace-ops/IDENTITY.md': '- **Name:**\n  _(pick something you like)_\n',
    ...claudeProject('-a', 'code/ferry'),
    ...claudeProject('-b', 'old/ferry'),
    '.claude/settings.json': '{ "autoMemoryDirectory": "~/jottings" }',
    ...project('jottings'),
    ...project('.claude/agent-memory/reviewer'),
    ...project('code/ferry/.claude/agent-memory/tester'),
    ...project('code/ferry/.claude/agent-memory-local/tester'),
    '.hermes/memories/USER.md': 'Keeps bees.',
    '.hermes/profiles/work/memories/MEMORY.md': '- One entry.',
    '.hermes/profiles/unused/memories/.keep': '',
    '.codex/memories/MEMORY.md': '- Bills monthly.\n',
    '.gemini/GEMINI.md': '- I live in Leiden.\n',
    '.gemini/projects.json': JSON.stringify({ projects: { '/srv/choir': 'choir-2' } }),
    ...project('.gemini/tmp/choir-2/memory'),
    '.gemini/tmp/other/chats/a.json': '{}',
  });
  expect(await titles()).toEqual([
    'OpenClaw · Marlow',
    'OpenClaw · ops',
    'Claude Code · ferry (~/code/ferry)',
    'Claude Code · ferry (~/old/ferry)',
    'Claude Code · jottings',
    'Claude Code · reviewer subagent',
    'Claude Code · tester subagent (~/code/ferry/.claude/agent-memory/tester)',
    'Claude Code · tester subagent (~/code/ferry/.claude/agent-memory-local/tester)',
    'Hermes',
    'Hermes · work',
    'Codex',
    'Gemini CLI',
    'Gemini CLI · choir',
  ]);
  await machine.json('plan', machine.path('.claude/projects/-a/memory'), '--out', machine.planFile);
  expect((await machine.apply('--approve', 'all')).report).toContain('# Memory maintenance: Claude Code · ferry,');
});

it('follows HERMES_HOME and CODEX_HOME', async () => {
  machine.write({ 'h/memories/MEMORY.md': '- One entry.\n', 'c/memories/MEMORY.md': '- Bills monthly.\n' });
  vi.stubEnv('HERMES_HOME', '~/h');
  vi.stubEnv('CODEX_HOME', '~/c');
  expect(await found()).toEqual(['codex c/memories', 'hermes h/memories']);
});

it('names the settings of each agent that it cannot read, quotes none, and lists the rest', async () => {
  machine.write({
    '.claude/settings.json': '{ "autoMemoryDirectory": 7 }',
    ...project('.claude/agent-memory/reviewer'),
    '.hermes/config.yaml': 'api_key: [Kaolin55\nmemory: {',
    '.hermes/memories/MEMORY.md': 'Keeps bees.',
    '.gemini/projects.json': '{',
    ...project('.gemini/tmp/choir-2/memory'),
  });
  expect(await titles()).toEqual(['Claude Code · reviewer subagent', 'Hermes', 'Gemini CLI · choir-2']);
  const { err } = await machine.run('roots');
  expect(err).toMatch(/settings\.json cannot be read \(its "autoMemoryDirectory"/);
  expect(err).toMatch(/config\.yaml cannot be read[^]*projects\.json cannot be read/);
  expect(err).not.toContain('Kaolin55');
});
