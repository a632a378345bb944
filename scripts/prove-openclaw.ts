// Holds Winnow's guard against OpenClaw's own code: its tools make the rows, and its classifier judges them.
// Usage, with Node 24 and no network: tsx scripts/prove-openclaw.ts FOLDER_OF_THE_OPENCLAW_PACKAGE
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plan } from '../shared/plan';
import { type RunResult, TRUST_REPORT } from '../shared/runs';
import { inProject } from './lib/project';
import { createTemporaryHome } from './lib/temporary-home';

interface Tool {
  name: string;
  execute(id: string, parameters: object): Promise<unknown>;
}
type Row = 'none' | 'matching' | 'stale' | 'untrusted';
type Way = 'direct' | 'patch';

/** What Winnow does, then whether the file is trusted at once and after the agent's next write. */
const TABLE: [Row, string, Record<Way, [boolean, boolean]>][] = [
  ['none', 'writes', { direct: [true, true], patch: [true, true] }],
  ['matching', 'holds', { direct: [true, false], patch: [true, true] }],
  ['stale', 'holds, warns', { direct: [true, false], patch: [false, false] }],
  ['untrusted', 'writes, reports', { direct: [false, false], patch: [false, false] }],
];
const FILES = ['MEMORY.md', 'USER.md', 'memory/ferns.md'];
const TEXT = '# Notes\n\n- Dana owns the pager.\n- ~~Old van~~\n';
const ALL = ['--approve', 'all', '--defer', 'all'];

const dist = path.resolve(process.argv[2] ?? '', 'dist');
const home = createTemporaryHome();
const openClawHome = path.join(home.folder, 'moved');
Object.assign(process.env, home.env, { OPENCLAW_HOME: openClawHome });

/** The package's files and exports have generated names, but its functions keep theirs. */
async function theirs<T>(prefix: string, name: string): Promise<T> {
  for (const file of fs.readdirSync(dist).filter((each) => each.startsWith(prefix) && each.endsWith('.mjs'))) {
    const exported = (await import(pathToFileURL(path.join(dist, file)).href)) as Record<string, { name?: string }>;
    const found = Object.values(exported).find((each) => each.name === name);
    if (found) return found as T;
  }
  throw new Error(`${dist} has no ${name}. This script was written for openclaw 2026.9.6.`);
}
const observerOf = await theirs<(options: object) => object>(
  'agent-tools.read-',
  'createMemoryWriteProvenanceObserver',
);
const toolsOf = await theirs<(options: object) => Tool[]>('core-coding-tools-', 'createCoreCodingTools');
const classify = await theirs<(file: object) => Promise<{ originClass: string }>>(
  'memory-path-provenance-',
  'resolveMemoryPathClassification',
);

async function agent(root: string, tool: string, parameters: object, origin = 'agent'): Promise<void> {
  const tools = toolsOf({
    ...{ codingRoot: root, containmentRoot: root, includeBaseCodingTools: true, applyPatchEnabled: true },
    memoryWriteProvenance: observerOf({ mutationRoot: root, workspaceDir: root, resolveOriginClass: () => origin }),
  });
  const found = tools.find(({ name }) => name === tool);
  assert.ok(found, `OpenClaw has no ${tool} tool.`);
  await found.execute('call', parameters);
}

function winnow(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [inProject('dist/cli/winnow.cjs'), ...args]);
  assert.equal(status, 0, String(stderr));
  return String(stdout);
}

async function prove(file: string, row: Row, way: Way): Promise<[string, boolean[]]> {
  const root = fs.mkdtempSync(path.join(home.folder, 'agent-'));
  const [absolutePath, planFile] = [path.join(root, file), `${root}.json`];
  const isTrusted = async (): Promise<boolean> =>
    (await classify({ source: 'memory', workspaceDir: root, absolutePath })).originClass === 'agent';
  const state = path.join(openClawHome, '.openclaw');
  for (const folder of [path.join(root, 'memory'), state]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(state, 'openclaw.json'), '{ agents: { $include: "agents.json" } }');
  fs.writeFileSync(path.join(state, 'agents.json'), JSON.stringify({ defaults: { workspace: root } }));
  await agent(root, 'write', { path: 'memory/2020-01-01.md', content: '# Day\n' });
  if (row === 'none') fs.writeFileSync(absolutePath, TEXT);
  else await agent(root, 'write', { path: file, content: TEXT }, row === 'untrusted' ? row : 'agent');
  if (row === 'stale') fs.appendFileSync(absolutePath, '- Bram waters the ferns.\n');

  const { findings } = JSON.parse(winnow('plan', root, '--json', '--out', planFile)) as Plan;
  const original = fs.readFileSync(absolutePath);
  const patch = winnow('diff', planFile, ...ALL, '--format', 'apply-patch');
  const { files, warnings } = JSON.parse(winnow('apply', planFile, ...ALL, '--json')) as RunResult;
  const does = [
    files.includes(file) ? 'writes' : 'holds',
    ...(warnings.join().includes(TRUST_REPORT) ? ['warns'] : []),
    ...(findings.some(({ message }) => message.startsWith('Your agent no longer')) ? ['reports'] : []),
  ];
  fs.writeFileSync(absolutePath, original);
  if (way === 'patch') await agent(root, 'apply_patch', { input: patch });
  else winnow('apply', planFile, ...ALL, '--direct');
  const text = fs.readFileSync(absolutePath, 'utf8');
  assert.doesNotMatch(text, /Old van/);
  const atOnce = await isTrusted();
  await agent(root, 'write', { path: file, content: `${text}- The kiln is cold.\n` });
  return [does.join(', '), [atOnce, await isTrusted()]];
}

try {
  for (const file of FILES)
    for (const [row, does, trust] of TABLE)
      for (const way of ['direct', 'patch'] as const) {
        const found = await prove(file, row, way);
        console.log(`${file}, ${row} row: Winnow ${found[0]}. By ${way}, trusted: ${found[1].join(', then ')}`);
        assert.deepEqual(found, [does, trust[way]]);
      }
} finally {
  home.remove();
}
// OpenClaw's database worker would keep the process alive.
process.exit(0);
