import assert from 'node:assert/strict';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { correctionsSchema } from '@shared/across';
import { Machine } from '../../testing/machine';
import { acrossHandlers } from './calls';

const CLAW = '.openclaw/workspace';
const HERMES = '.hermes/memories';
const CODEX = '.codex/memories';

function agents(files = {}) {
  const machine = new Machine({
    [`${CLAW}/MEMORY.md`]:
      '# Memory\n\n## Odile\n\n- Odile lives in Lyon.\n- Day rate is €500.\n\n## Shop\n\n- Day rate is €90.\n',
    [`${CLAW}/USER.md`]: '- Name: Odile Marchand\n',
    [`${CLAW}/memory/2026-01-05.md`]: '- Quiet day.\n',
    [`${HERMES}/USER.md`]: 'Lives in Nantes.\n§\nKeeps bees.',
    [`${HERMES}/MEMORY.md`]: 'The kiln is slow.',
    [`${CODEX}/memory_summary.md`]: 'v1\n\n## User Profile\n- Lives in Lyon.\n',
    '.claude/CLAUDE.md': '- I live in Lyon.\n- Be brief.\n',
    ...files,
  });
  for (const [project, port] of Object.entries({ shop: 80, blog: 81 }))
    machine.claudeRoot(project, {
      'MEMORY.md': `- The server port is ${port}.\n- [Sums](sums.md)\n`,
      'sums.md': 'Prices are in cents.\n',
    });
  const api = acrossHandlers({ environment: { home: machine.home, notify() {} }, emit() {} });
  const rows = async () => (await api.compareAgents({})).disagreements;
  /** The answer that keeps the line with these words. */
  const keeping = async (words: string) => {
    const answers = (await rows()).flatMap(({ id, choices }) => choices.map((choice) => ({ id, ...choice })));
    const answer = answers.find(({ says }) => says.includes(words));
    assert(answer);
    return { ...answer, corrections: correctionsSchema.parse(answer.corrections) };
  };
  return { machine, api, rows, keeping };
}

const finding = (places: object[], edits: object[], more = {}) => ({
  kind: 'contradiction',
  sure: true,
  why: 'They differ.',
  places,
  edits,
  ...more,
});

test('the rules compare facts about the person, and not those about projects', async () => {
  const { rows } = agents({ [`${HERMES}/USER.md`]: 'Lives in Nantes.\n§\nDay rate is 450 EUR.' });
  const held = (await rows()).map(({ lines }) => lines.map(({ text }) => text).sort());
  expect(held).toHaveLength(2);
  expect(held).toContainEqual(['- I live in Lyon.', '- Lives in Lyon.', '- Odile lives in Lyon.', 'Lives in Nantes.']);
  expect(held).toContainEqual(['- Day rate is €500.', 'Day rate is 450 EUR.']);
});

test('one answer corrects each agent in its own way, as a run that each can undo', async () => {
  const { machine, api, rows, keeping } = agents();
  const before = machine.contents();
  const { id, corrections } = await keeping('Nantes');
  expect((await api.previewSettlement({ id, corrections })).map(({ diffs }) => diffs.length)).toEqual([1, 1, 1]);
  expect(machine.contents()).toEqual(before);

  const outcomes = await api.settleDisagreement({ id, corrections });
  // OpenClaw's record of what it trusts is missing, so its index is the agent's to write.
  expect(outcomes.find(({ agent }) => agent === 'OpenClaw').result.handOver.message).toContain(
    '+- Odile lives in Nantes.',
  );
  expect(machine.read(`${CLAW}/MEMORY.md`)).toContain('Lyon');
  await api.settleDisagreement({ ...(await keeping('Nantes')), direct: true });
  expect(machine.read(`${CLAW}/MEMORY.md`)).toContain('- Odile lives in Nantes.\n');
  expect(machine.read('.claude/CLAUDE.md')).toBe('- I live in Nantes.\n- Be brief.\n');
  expect(machine.read(`${CODEX}/memory_summary.md`)).toContain('Lyon');
  const [note] = outcomes.find(({ agent }) => agent === 'Codex').result.files;
  expect(machine.read(`${CODEX}/${note}`)).toContain('Nantes');
  expect(await rows()).toEqual([]);

  for (const { root } of outcomes) await machine.succeed('undo', root, '--direct');
  expect(machine.contents()).toEqual(before);
  expect(await rows()).toHaveLength(1);
});

test('a root that cannot be written is named, and the others are corrected', async () => {
  const { machine, api, keeping } = agents();
  fs.renameSync(machine.path(`${CLAW}/MEMORY.md`), machine.path('kept.md'));
  fs.symlinkSync(machine.path('kept.md'), machine.path(`${CLAW}/MEMORY.md`));
  const { id, corrections } = await keeping('Nantes');
  const outcomes = await api.settleDisagreement({ id, corrections });
  expect(outcomes.flatMap(({ problem }) => problem ?? []).join()).toContain('symlink');
  expect(outcomes.filter(({ result }) => result?.run)).toHaveLength(2);
  expect((await keeping('Lyon')).lines).toHaveLength(1);
  await expect(api.settleDisagreement({ id, corrections: {} })).rejects.toThrow('Look again');
});

test('only the roots that are shared go into a packet, without their projects’ notes', async () => {
  const { machine, api } = agents();
  const { roots } = await api.sharedReadingStatus({ share: [] });
  expect(roots.map(({ isShared }) => isShared)).toEqual([false, false, false, false, false]);
  expect(await api.sharedPackets({ share: [] })).toEqual([]);
  const share = roots.map(({ root }) => root).filter((root) => root !== machine.path(HERMES));
  const text = (await api.sharedPackets({ share }))[0]?.text ?? '';
  expect(text).toContain('Odile lives in Lyon');
  expect(text.match(/Be brief/g)).toHaveLength(1);
  expect(text).not.toMatch(/Nantes|bees|cents/);
});

test('a reader’s findings for each value are one row, which can be dismissed until a line changes', async () => {
  const { machine, api, rows, keeping } = agents({
    [`${HERMES}/USER.md`]: 'Wants every step explained.\n§\nKeeps bees.',
  });
  const brief = { path: '~/.claude/CLAUDE.md', line: 2, quote: 'Be brief' };
  const full = { path: 'Hermes/USER.md', line: 1, quote: 'every step' };
  const findings = [
    finding([brief, full], [{ ...brief, text: '- Explain every step.' }], { undecided: true }),
    finding([full, brief], [{ ...full, text: 'Wants brief answers.' }], { undecided: true }),
    finding([full], [], { kind: 'junk' }),
  ];
  const submission = await api.submitSharedAnswer({ answer: JSON.stringify({ findings }) });
  expect(submission).toMatchObject({ accepted: 2, dropped: [{ index: 2 }] });
  const [row, other] = await rows();
  expect([row.choices.length, row.lines.map(({ role }) => role).sort(), other]).toEqual([
    2,
    ['instructions', 'memory'],
    undefined,
  ]);

  await api.dismissDisagreement({ id: row.id, dismissed: true });
  expect(await rows()).toEqual([]);
  await api.dismissDisagreement({ id: row.id, dismissed: false });
  await api.settleDisagreement(await keeping('Be brief'));
  expect(machine.read(`${HERMES}/USER.md`)).toBe('Wants brief answers.\n§\nKeeps bees.');
  expect(await rows()).toEqual([]);
});

test('the owner’s own word is the one choice', async () => {
  const { machine, api, rows, keeping } = agents();
  const [{ text }] = await api.sharedPackets({ share: [machine.path(HERMES)], tell: 'I gave the bees away' });
  expect(text).toContain('I gave the bees away');
  const bees = { path: 'Hermes/USER.md', line: 3, quote: 'Keeps bees' };
  const findings = [finding([bees, { path: '(owner)', line: 1, quote: 'gave the bees' }], [{ ...bees, text: '' }])];
  await api.submitSharedAnswer({ answer: JSON.stringify({ findings }) });
  const answer = await keeping('gave the bees');
  expect(answer).toMatchObject({ lines: [], recommended: true });
  expect((await rows()).find(({ id }) => id === answer.id)?.choices).toHaveLength(1);
  await api.settleDisagreement(answer);
  expect(machine.read(`${HERMES}/USER.md`)).toBe('Lives in Nantes.');
});
