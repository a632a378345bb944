import fs from 'node:fs';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { Scratch } from '../../testing/scratch';
import { skillHandlers } from './calls';
import { sealed } from './skill';

const { skillTargets, installSkill } = skillHandlers();
const CLAUDE = '.claude/skills/winnow/SKILL.md';
let machine: Scratch;

beforeEach(() => {
  machine = new Scratch({ '.claude/settings.json': '{}' });
  vi.stubEnv('HOME', machine.root);
  vi.stubEnv('USERPROFILE', machine.root);
  vi.stubEnv('WINNOW_HOME', '');
  onTestFinished(() => void vi.unstubAllEnvs());
});

it('lists the agents that are there and prints the skill, writing nothing', async () => {
  const before = machine.contents();
  expect(await skillTargets({})).toEqual([
    {
      agent: 'claude-code',
      name: 'Claude Code',
      installed: false,
      connect: 'claude mcp add --scope user winnow -- winnow mcp',
    },
  ]);
  const { out } = await machine.succeed('skill');
  expect(parse(out.split('---\n')[1]!)).toEqual({
    name: 'winnow',
    description: expect.stringContaining('Tidy your memory with Winnow') as string,
  });
  expect(out).toMatch(/read_next[^]*submit_findings/);
  expect(machine.contents()).toEqual(before);
});

it.each([
  ['claude-code', 'CLAUDE_CONFIG_DIR', CLAUDE, 'moved/skills/winnow/SKILL.md'],
  ['codex', 'CODEX_HOME', '.agents/skills/winnow/SKILL.md', '.agents/skills/winnow/SKILL.md'],
  ['openclaw', 'OPENCLAW_STATE_DIR', '.openclaw/skills/winnow/SKILL.md', 'moved/skills/winnow/SKILL.md'],
] as const)('installs for %s, and follows %s', async (agent, variable, usual, moved) => {
  machine.write({ '.codex/config.toml': '', '.openclaw/openclaw.json': '{}', 'moved/.keep': '' });
  const { out: skill } = await machine.succeed('skill');
  expect((await machine.succeed('skill', '--install', agent)).out).toContain('mcp add');
  expect(machine.read(usual)).toBe(skill);
  expect((await skillTargets({})).filter(({ installed }) => installed)).toMatchObject([{ agent }]);
  vi.stubEnv(variable, machine.path('moved'));
  expect(await installSkill({ agent })).toMatchObject({ agent, installed: true });
  expect(machine.read(moved)).toBe(skill);
});

it("updates an earlier version's copy, but none that the person changed", async () => {
  machine.write({ [CLAUDE]: sealed('An earlier skill.\n') });
  await machine.succeed('skill', '--install', 'claude-code');
  const skill = machine.read(CLAUDE);
  expect(skill).toContain('read_next');
  for (const changed of [skill.replace('a few lines', 'Welsh'), `${skill}Be brief.\n`, 'My own.\n', '']) {
    machine.write({ [CLAUDE]: changed });
    const { code, err } = await machine.run('skill', '--install', 'claude-code');
    expect([code, err, machine.read(CLAUDE)]).toEqual([3, expect.stringContaining(machine.path(CLAUDE)), changed]);
  }
});

it('names the cause when it cannot install', async () => {
  expect(await machine.run('skill', '--install', 'clippy')).toMatchObject({ code: 2 });
  await expect(installSkill({ agent: 'codex' })).rejects.toThrow(`${machine.path('.codex')} does not exist`);
  expect(fs.existsSync(machine.path('.agents'))).toBe(false);
  machine.write({ '.claude/skills': '' });
  await expect(installSkill({ agent: 'claude-code' })).rejects.toThrow(machine.path(CLAUDE));
});

it.skipIf(process.platform === 'win32')('connects the agent to the state folder that is in use', async () => {
  vi.stubEnv('WINNOW_HOME', "/srv/pip's state");
  expect((await skillTargets({}))[0]?.connect).toContain(String.raw`--env 'WINNOW_HOME=/srv/pip'\''s state' --`);
});
