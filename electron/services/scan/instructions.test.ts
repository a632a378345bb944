import assert from 'node:assert/strict';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Machine } from '../../testing/machine';

const GLOBAL = '.claude/CLAUDE.md';
const RULES = '# Rules\r\n\r\n- The release freeze starts on Thursday.\r\n- Sign every tag.\r\n';

function machineWith(files = {}, memory = '- The release freeze starts on Friday.\n') {
  const machine = new Machine({ [GLOBAL]: RULES, ...files });
  return { machine, root: machine.claudeRoot('shop', { 'MEMORY.md': memory }) };
}

async function rowOf({ machine, root }: ReturnType<typeof machineWith>) {
  const [row] = (await machine.planOf(root)).contradictions;
  assert(row);
  return { row, memory: `${row.id}=${row.a.path === 'MEMORY.md' ? 'a' : 'b'}` };
}

test('lists what Claude Code loads, in order, and what it does not', async () => {
  const { machine, root } = machineWith({
    'shop/CLAUDE.md': '@docs/one.md and @docs/gone.md\n\nAsk @dana, use `@code.md`.\n\n@../private.md\n',
    'shop/docs/one.md': '@two.md\n',
    'shop/docs/two.md': '@three.md @one.md\n',
    'shop/docs/three.md': '@four.md\n',
    'shop/docs/four.md': '@five.md\n',
    'shop/docs/five.md': 'Too far.\n',
    'shop/AGENTS.md': '- The release freeze starts on Monday.\n',
    'shop/.claude/rules/api/zod.md': '---\npaths:\n  - src/api/**\n---\n- Validate input.\n',
    'private.md': '- My diary.\n',
  });
  const plan = await machine.planOf(root);
  expect(plan.start.map(({ shownPath, loads }) => `${shownPath} ${loads}`)).toEqual([
    '~/.claude/CLAUDE.md whole',
    '~/shop/CLAUDE.md whole',
    ...['one', 'two', 'three', 'four'].map((name) => `~/shop/docs/${name}.md whole`),
    '~/private.md whole',
    '~/shop/.claude/rules/api/zod.md on-demand',
    '~/shop/AGENTS.md no',
    'MEMORY.md whole',
  ]);
  const missing = plan.findings.filter(({ message }) => message.startsWith('It imports'));
  expect(missing).toMatchObject([{ kind: 'unchecked', line: 1 }]);
  expect(missing[0]?.message).toContain('docs/gone.md');
  expect(plan.contradictions.map(({ others }) => others)).toEqual([[]]);

  await machine.succeed('read', machine.path(root), '--export', machine.path('packets'));
  expect(machine.read('packets/01.md')).toContain('Sign every tag');
  expect(machine.read('packets/01.md')).not.toMatch(/My diary|on Monday/);
});

test('an answer leaves an instruction file alone unless it names it', async () => {
  const given = machineWith();
  const { memory } = await rowOf(given);
  await given.machine.apply('--approve', 'all', '--resolve', memory);
  expect(given.machine.read(GLOBAL)).toBe(RULES);
  expect((await given.machine.planOf(given.root)).contradictions).toEqual([]);
});

test('an answer that names the file corrects it, and undo keeps what was written since', async () => {
  const given = machineWith();
  const { machine, root } = given;
  const { row, memory } = await rowOf(given);
  expect(row.withInstructions.files).toEqual(['../../../CLAUDE.md']);
  const refused = await machine.run('apply', machine.planFile, '--resolve', memory, '--instructions', '~/.zshrc');
  expect(refused.code).toBe(2);
  expect(refused.err).toContain('no instruction file');

  await machine.apply('--resolve', memory, '--instructions', machine.path(GLOBAL));
  expect(machine.read(GLOBAL)).toBe(RULES.replace('Thursday', 'Friday'));
  await machine.planOf(root);
  expect((await machine.succeed('lost', machine.path(root))).out.match(/CLAUDE\.md\S*/g)).toEqual(['CLAUDE.md:3']);
  await machine.succeed('restore', machine.path(root), '../../../CLAUDE.md', '--line', '3');
  expect(machine.read(GLOBAL)).toContain('Thursday');
  await machine.succeed('undo', machine.path(root));
  machine.append(GLOBAL, '- Squash merges.\r\n');
  await machine.succeed('undo', machine.path(root));
  expect(machine.read(GLOBAL)).toBe(`${RULES}- Squash merges.\r\n`);
  expect(fs.readdirSync(machine.path('.claude')).sort()).toEqual(['CLAUDE.md', 'projects']);
});

test('a reader’s edit of an instruction file waits for its own approval', async () => {
  const { machine, root } = machineWith({}, '- Tags are no longer signed.\n');
  const place = { path: '../../../CLAUDE.md', line: 4, quote: 'Sign every tag' };
  const findings = [{ kind: 'junk', sure: true, why: 'Over.', places: [place] }];
  machine.write({ 'answer.json': JSON.stringify({ findings }) });
  await machine.succeed('read', machine.path(root), '--submit', machine.path('answer.json'));
  const id = (await machine.planOf(root)).proposals[0]?.id ?? '';
  await machine.apply('--approve', 'all');
  expect(machine.read(GLOBAL)).toBe(RULES);
  await machine.apply('--approve', id);
  expect(machine.read(GLOBAL)).not.toContain('Sign every tag');
});

test('memory that repeats an instruction stays, and a secret in one is masked and never redacted', async () => {
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const line = '- Every release tag is signed with the team key.\n';
  const { machine, root } = machineWith({ [GLOBAL]: `${line}- Token: ${secret}\n` }, line);
  const plan = await machine.planOf(root, '--redact');
  expect(plan.proposals).toEqual([]);
  expect(plan.findings.filter(({ kind }) => kind === 'secret')).toMatchObject([{ line: 2, byHand: true }]);
  expect(JSON.stringify(plan)).not.toContain(secret);
});
