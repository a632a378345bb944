import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Plan } from '@shared/plan';
import { LAYOUTS } from '../../engine/layouts/registry';
import { ProjectFolder } from '../../testing/project';
import { bullets, journalRoot, JOURNAL, topicsRoot } from '../../testing/roots';
import { NOW, Scratch } from '../../testing/scratch';

const cacheOf = ({ home }: Scratch) => path.join(home, 'cache');
const cacheFiles = (scratch: Scratch) =>
  fs.readdirSync(cacheOf(scratch)).map((name) => path.join(cacheOf(scratch), name));

async function printedPlan(scratch: Scratch, now = NOW, ...flags: string[]) {
  return (await scratch.succeed('plan', scratch.root, '--json', '--now', now, ...flags)).out;
}

/** With the same decisions and settings, and without a cache. */
async function coldPlan(scratch: Scratch, now = NOW, ...flags: string[]) {
  const aside = `${cacheOf(scratch)}-aside`;
  fs.renameSync(cacheOf(scratch), aside);
  const plan = await printedPlan(scratch, now, ...flags);
  fs.rmSync(cacheOf(scratch), { recursive: true });
  fs.renameSync(aside, cacheOf(scratch));
  return plan;
}

type Pick = <T>(items: T[]) => T;

const markdownIn = (scratch: Scratch) => Object.keys(scratch.contents()).filter((name) => name.endsWith('.md'));
const linesIn = (scratch: Scratch, file: string) => scratch.read(file).split('\n');

const CHANGES: Record<string, (scratch: Scratch, pick: Pick, plan: Plan) => unknown> = {
  nothing: () => undefined,
  'a line is copied with other figures': (scratch, pick) => {
    const lines = markdownIn(scratch).flatMap((file) =>
      linesIn(scratch, file).filter((line) => /^-? ?\w.*\d/.test(line)),
    );
    scratch.append(pick(markdownIn(scratch)), `\n${pick(lines).replace(/\d+/, '17')}\n`);
  },
  'a line is copied': (scratch, pick) =>
    scratch.append(pick(markdownIn(scratch)), `\n${pick(linesIn(scratch, pick(markdownIn(scratch))))}\n`),
  'a line goes': (scratch, pick) => {
    const file = pick(markdownIn(scratch));
    const lines = linesIn(scratch, file);
    scratch.write({ [file]: lines.toSpliced(pick([...lines.keys()]), 1).join('\n') });
  },
  'a file is renamed': (scratch, pick) => {
    const file = pick(
      markdownIn(scratch)
        .filter((name) => !/[A-Z]{4}|memory_summary/.test(name))
        .concat(''),
    );
    if (file) fs.renameSync(scratch.path(file), scratch.path(file.replace(/\.md$/, '-b.md')));
  },
  'one proposal is applied and one rejected': async (scratch, pick, { proposals }) => {
    if (proposals.length < 2) return;
    await scratch.plan();
    const approved = pick(proposals);
    const rejected = pick(proposals.filter((other) => other !== approved));
    await scratch.run('apply', scratch.planFile, '--approve', approved.id, '--reject', rejected.id, '--defer', 'all');
  },
};

describe.each(LAYOUTS.map(({ name }) => name))('on the %s sample', (layout) => {
  it('a cached plan equals a cold one, change after change', async () => {
    const scratch = Scratch.ofSample(layout);
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 17, numRuns: 200 });
    const pick: Pick = (items) => items[numbers.pop()! % items.length]!;
    let printed = await printedPlan(scratch, NOW, '--layout', layout);
    for (const [name, change] of Object.entries(CHANGES)) {
      await change(scratch, pick, JSON.parse(printed) as Plan);
      const now =
        name === 'nothing' ? '2026-12-25T17:45:00Z' : pick([NOW, '2026-12-25T23:30:00Z', '2026-12-27T08:00:00Z']);
      printed = await printedPlan(scratch, now, '--layout', layout);
      expect(printed, name).toBe(await coldPlan(scratch, now, '--layout', layout));
    }
  });
});

describe('the cache', () => {
  const contested = () =>
    journalRoot(bullets('Upload timeout: 30s', 'The kiln log is kept in the blue binder.'), {
      'memory/shop.md': '- Upload timeout: 60s\n',
      [JOURNAL]: '- We decided to fire the gas kiln on Mondays only.\n',
    });

  it.each<[string, (file: string) => void]>([
    ['cut short', (file) => fs.truncateSync(file, 90)],
    ['emptied', (file) => fs.truncateSync(file)],
    [
      'changed in one byte',
      (file) =>
        fs.writeFileSync(
          file,
          fs.readFileSync(file).map((byte, at, all) => (at === all.length - 9 ? byte ^ 1 : byte)),
        ),
    ],
    ['deleted', (file) => fs.rmSync(file)],
    [
      'replaced by a folder',
      (file) => {
        fs.rmSync(file);
        fs.mkdirSync(file);
      },
    ],
  ])('costs only time when it is %s', async (_, damage) => {
    const scratch = contested();
    const plan = await printedPlan(scratch);
    expect(cacheFiles(scratch)).toHaveLength(2);
    cacheFiles(scratch).forEach(damage);
    expect(await scratch.run('plan', scratch.root, '--json', '--now', NOW)).toEqual({ code: 0, out: plan, err: '' });
  });

  it('is done without where it cannot be written', async () => {
    const scratch = contested();
    fs.mkdirSync(scratch.home);
    fs.writeFileSync(cacheOf(scratch), '');
    expect(await scratch.maintain()).toMatchObject({ code: 0, err: '' });
  });

  it('holds no word of the memory in clear, and only its owner can read it', async () => {
    const scratch = contested();
    scratch.append('MEMORY.md', '- The alarm password is quokka-7731-zebra\n');
    await scratch.plan();
    for (const file of cacheFiles(scratch)) {
      expect(fs.readFileSync(file, 'latin1')).not.toMatch(/quokka|zebra|timeout|binder|kiln|shop\.md/i);
      expect(fs.statSync(file).mode & 0o077).toBe(0);
    }
  });

  it('is dropped by a purge', async () => {
    const scratch = contested();
    scratch.append('MEMORY.md', '- The alarm password is quokka-7731-zebra\n');
    await scratch.maintain('--redact');
    await scratch.succeed('purge', scratch.root);
    expect(cacheFiles(scratch)).toEqual([]);
  });

  it('follows a setting, an option and a kind that the person chose', async () => {
    const scratch = contested();
    const plans = [await printedPlan(scratch), await printedPlan(scratch, NOW, '--run-note')];
    await scratch.succeed('kinds', scratch.root, 'memory/shop.md=reference');
    plans.push(await printedPlan(scratch));
    await scratch.succeed('settings', scratch.root, 'windowDays=1');
    plans.push(await printedPlan(scratch));
    expect(new Set(plans).size).toBe(plans.length);
    expect(plans.at(-1)).toBe(await coldPlan(scratch));
  });

  it('follows an attachment that brings a dead link to life', async () => {
    const scratch = new Scratch({
      'MEMORY.md': '- [Spec](spec.pdf) — port is 8080, see `notes/gateway.md`\n',
      'notes/gateway.md': '- Port is 9090.\n',
    });
    expect((await scratch.plan('--layout', 'index')).contradictions).toHaveLength(1);
    scratch.write({ 'spec.pdf': '%PDF' });
    expect(await printedPlan(scratch, NOW, '--layout', 'index')).toBe(
      await coldPlan(scratch, NOW, '--layout', 'index'),
    );
  });

  it('follows a file of the project that comes back without a commit', async () => {
    const scratch = topicsRoot({ build: '- The entry point is `src/kiln.ts`.' });
    const project = new ProjectFolder(path.join(scratch.folder, 'project'));
    project.commit({ 'src/kiln.ts': 'a', 'README.md': 'b' }).commit({ 'src/kiln.ts': null });
    const stale = async () =>
      (await scratch.plan('--project', project.folder)).findings.filter(({ kind }) => kind === 'stale-reference');
    expect(await stale()).toHaveLength(1);
    project.write({ 'src/kiln.ts': 'a' });
    expect(await stale()).toEqual([]);
  });
});
