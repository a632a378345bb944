// Holds what Winnow writes against Hermes' own memory code, which refuses to edit a file that has drifted from its form.
// Usage, with no network: tsx scripts/prove-hermes.ts PYTHON_THAT_HAS_HERMES_AGENT
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Plan } from '../shared/plan';
import type { RunResult } from '../shared/runs';
import { inProject } from './lib/project';
import { createTemporaryHome } from './lib/temporary-home';

/** Loads the memory, makes one call of the agent's memory tool, and prints the answer with the entries it had read. */
const CALL = `
import json, sys
from tools.memory_tool import apply_memory_pending, load_on_disk_store, memory_tool
from tools.write_approval import MEMORY, list_pending
store, call = load_on_disk_store(), json.loads(sys.argv[1])
seen = {target: list(store._entries_for(target)) for target in ('memory', 'user')}
size = {'used': store._char_count('memory'), 'limit': store.memory_char_limit}
answer = apply_memory_pending(list_pending(MEMORY)[0]['payload'], store) if call == 'approve' else json.loads(memory_tool(store=store, **call))
print(json.dumps({**answer, 'seen': seen, 'size': size}))
`;
const FILES = { memory: 'MEMORY.md', user: 'USER.md' };
const JOINT = '\n§\n';

interface Answer {
  success: boolean;
  error?: string;
  seen: Record<keyof typeof FILES, string[]>;
  size: { used: number; limit: number };
}

const python = process.argv[2] ?? 'python3';
const home = createTemporaryHome();
const hermesHome = path.join(home.folder, 'moved');
const root = path.join(hermesHome, 'memories');
const planFile = path.join(home.folder, 'plan.json');
const env = { ...process.env, ...home.env, HERMES_HOME: hermesHome };

function run(program: string, ...args: string[]): unknown {
  const { stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', env, cwd: home.folder });
  assert.ok(stdout, error ?? stderr);
  return JSON.parse(stdout);
}

const winnow = (...args: string[]): RunResult =>
  run(process.execPath, inProject('dist/cli/winnow.cjs'), ...args, '--json') as RunResult;
const plan = (): Plan => winnow('plan', root, '--out', planFile) as unknown as Plan;
const hermes = (call: object | 'approve'): Answer => run(python, '-c', CALL, JSON.stringify(call)) as Answer;
const read = (name: string): string => fs.readFileSync(path.join(root, name), 'utf8');

function succeed(call: object): Answer {
  const answer = hermes(call);
  assert.ok(answer.success, answer.error);
  return answer;
}

function startAfresh(settings = ''): void {
  for (const folder of [hermesHome, home.env.WINNOW_HOME]) fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(inProject('electron/samples/hermes'), root, { recursive: true });
  fs.writeFileSync(path.join(hermesHome, 'config.yaml'), `memory:\n  memory_char_limit: 2400\n${settings}`);
}

function maintain(): RunResult {
  const answers = plan().contradictions.flatMap(({ id }) => ['--resolve', `${id}=b`]);
  return winnow('apply', planFile, '--approve', 'all', ...answers);
}

/** Only a replacement or a removal makes Hermes look for drift. */
function holdsAfter(name: string, { files }: RunResult): void {
  assert.ok(files.length > 0, `${name}: nothing was written`);
  for (const [target, file] of Object.entries(FILES) as [keyof typeof FILES, string][]) {
    const entries = read(file).split(JOINT);
    const last = entries.at(-1) ?? '';
    const { seen } = succeed({ action: 'replace', target, old_text: last, content: last });
    assert.deepEqual(seen[target], [...new Set(entries)]);
  }
  assert.deepEqual(fs.readdirSync(root).sort(), ['MEMORY.md', 'MEMORY.md.lock', 'USER.md', 'USER.md.lock']);
  console.log(`${name}: Hermes loads and edits both files`);
}

try {
  startAfresh();
  fs.writeFileSync(path.join(root, FILES.user), `One.\n${JOINT}\nTwo.`);
  assert.equal(hermes({ action: 'remove', target: 'user', old_text: 'Two' }).success, false);
  console.log('A blank line beside a separator: Hermes refuses, so it does see drift');

  startAfresh();
  const { applied } = maintain();
  holdsAfter('Undoing one change', winnow('undo', root, '--only', applied[0] ?? ''));
  startAfresh();
  holdsAfter('Rules and answers', maintain());
  succeed({ action: 'add', target: 'memory', content: 'Supers are stacked in the shed 🐝.' });
  const { used, limit } = succeed({ action: 'add', target: 'user', content: 'Drives a van.' }).size;
  assert.deepEqual(plan().budget, { unit: 'characters', limit, before: used, after: used });
  console.log(`The budget: both count ${used} of ${limit}`);
  holdsAfter('Undo, after Hermes has written', winnow('undo', root));
  assert.ok(read(FILES.memory).includes('Supers are stacked'));

  plan();
  succeed({ action: 'remove', target: 'memory', old_text: 'Winter checklist' });
  holdsAfter('Restoring an entry', winnow('restore', root, FILES.memory, '--missing'));
  assert.ok(read(FILES.memory).includes(`${JOINT}Winter checklist:\n- heft`));

  const junk = { path: FILES.memory, line: 1, quote: 'Inspection notes' };
  const hives = { path: FILES.user, line: 5, quote: 'Keeps five hives' };
  const findings = [
    { kind: 'junk', places: [junk], edits: [{ ...junk, text: '' }] },
    { kind: 'durable', places: [hives], add: { path: FILES.memory, heading: 'Hives', text: '- Keeps five hives.' } },
  ].map((finding) => ({ ...finding, sure: true, why: 'As the lines say.' }));
  startAfresh();
  fs.writeFileSync(path.join(home.folder, 'answer.json'), JSON.stringify({ findings }));
  winnow('read', root, '--submit', path.join(home.folder, 'answer.json'));
  holdsAfter('A reader’s removal and addition', maintain());
  assert.ok(
    read(FILES.memory).startsWith('The hive scale') && read(FILES.memory).endsWith(`${JOINT}Keeps five hives.`),
  );

  for (const isChosen of [false, true]) {
    startAfresh('  write_approval: true\n');
    succeed({ action: 'remove', target: 'memory', old_text: 'acid yesterday' });
    const warned = plan().proposals.filter(({ sure }) => sure === false);
    assert.equal(warned.length, 1);
    winnow('apply', planFile, '--defer', 'all', '--approve', isChosen ? (warned[0]?.id ?? '') : 'all');
    assert.equal(hermes('approve').success, !isChosen);
  }
  console.log('A waiting write: it applies after "approve all", and fails after the change that Winnow warns of');
} finally {
  home.remove();
}
