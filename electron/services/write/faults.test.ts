import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type FileOperation, intercept } from '../../testing/faults/intercept';
import { bundleDoomedCli, killAt, rehearse, runProcess } from '../../testing/faults/kills';
import { type Command, LOG, Mill, STORE, TWICE } from '../../testing/faults/mill';

const failure = (code: string, target: string) => Object.assign(new Error(code), { code, path: target });
const isPublishing = ({ name, target }: FileOperation) => /^(rename|link|unlink)$/.test(name) && target.endsWith('.md');

function newMill() {
  const mill = new Mill();
  onTestFinished(() => mill.remove());
  return mill;
}

function runWith(mill: Mill, command: Command, before: (operation: FileOperation) => void) {
  const stop = intercept(before);
  return mill.run(mill.args(command)).finally(stop);
}

/** Runs the command once for each operation that `counts`, with `strike` called ahead of that one. */
async function* atEveryStep(
  mill: Mill,
  command: Command,
  counts: (operation: FileOperation) => boolean,
  strike: (operation: FileOperation) => void,
  lasts = false,
) {
  for (let step = 0; ; step++) {
    mill.reset();
    let seen = 0;
    const output = await runWith(mill, command, (operation) => {
      if (counts(operation) && (seen++ === step || (lasts && seen > step))) strike(operation);
    });
    if (seen <= step) {
      expect(step).toBeGreaterThan(2);
      return;
    }
    yield output;
  }
}

describe.each(['apply', 'undo'] as const)('%s', { timeout: 180_000 }, (command) => {
  it.each([
    { code: 'ENOSPC', cause: /the disk is full/, lasts: true },
    { code: 'EACCES', cause: /permission is denied/, lasts: false },
  ])('is whole or nothing when any step meets $code (lasting: $lasts)', async ({ code, cause, lasts }) => {
    const mill = newMill();
    const { before, after } = await rehearse(mill, command);
    // Until the record is open, a file that cannot be read is a finding of the scan.
    const isWriting = () =>
      fs.readdirSync(mill.home, { recursive: true }).some((name) => /open.\d.*json$/.test(String(name)));
    const counts = ({ name, isChange }: FileOperation) =>
      lasts ? isChange && !/^(rm|unlink)/.test(name) : isChange || isWriting();
    const strike = ({ tear, target }: FileOperation) => {
      if (lasts) tear();
      throw failure(code, target);
    };
    for await (const { code: exit, said } of atEveryStep(mill, command, counts, strike, lasts)) {
      if (said.includes('next opens')) expect(await mill.reopen()).toMatch(/rolled back/);
      if (exit !== 0) expect(said).toMatch(cause);
      const pending = { ...after, 'MEMORY.md': before['MEMORY.md'], 'MEMORY.md.pending': after['MEMORY.md'] };
      expect(mill.files(), said).toEqual(exit === 0 ? after : said.includes('Put it in place') ? pending : before);
      expect(mill.temporaryFiles(), said).toEqual([]);
    }
  });

  it('waits for a busy file, and gives up cleanly on one that stays busy', async () => {
    const mill = newMill();
    const { before, after } = await rehearse(mill, command);
    mill.reset();
    const stuck = await runWith(mill, command, ({ name, target }) => {
      if (name === 'rename' && target.endsWith('mill.md')) throw failure('EBUSY', target);
    });
    expect(stuck.said).toMatch(/another program is holding it.*nothing was written/);
    expect(mill.files()).toEqual(before);
    const tries = new Map<string, number>();
    const { code } = await runWith(mill, command, (operation) => {
      if (!isPublishing(operation)) return;
      tries.set(operation.target, (tries.get(operation.target) ?? 0) + 1);
      if ((tries.get(operation.target) ?? 0) <= 2) throw failure('EBUSY', operation.target);
    });
    expect([code, mill.files()]).toEqual([0, after]);
  });

  it.each(['appends', 'rewrites'])(
    'keeps the words of an agent that %s just before any file is replaced',
    async (how) => {
      const mill = newMill();
      await mill.prepare(command);
      const write = ({ target }: FileOperation) =>
        fs.writeFileSync(target, '- Just in time.\n', { flag: how === 'appends' ? 'a' : 'w' });
      for await (const { said } of atEveryStep(mill, command, isPublishing, write)) {
        expect(Object.values(mill.files()).join(), said).toContain('- Just in time.\n');
        expect(mill.temporaryFiles()).toEqual([]);
      }
    },
  );

  it('does not bring back a file that the agent deletes in mid-write', async () => {
    const mill = newMill();
    await mill.prepare(command);
    await runWith(mill, command, ({ name, target }) => {
      if (name === 'writeFile' && target.includes('.mill.md')) fs.rmSync(path.join(mill.root, STORE), { force: true });
    });
    expect(mill.files()[STORE]).toBeUndefined();
    expect(mill.files()['MEMORY.md']).toContain(TWICE);
  });

  it('survives the killing of a real process', async () => {
    const [mill, cli] = [newMill(), await bundleDoomedCli(newMill().folder)];
    const rehearsal = await rehearse(mill, command);
    const outcomes = [];
    for (const share of [0.2, 0.6, 0.8])
      outcomes.push(await killAt(cli, mill, rehearsal, Math.floor(rehearsal.steps * share)));
    expect(outcomes).toContain('rolled back');
  });
});

it('rolls back around what the agent wrote after a crash, also in files that the run never reached', async () => {
  const mill = newMill();
  const { before } = await rehearse(mill, 'apply');
  for (const last of [STORE, LOG]) {
    mill.reset();
    let isDead = false;
    await runWith(mill, 'apply', (operation) => {
      isDead ||= isPublishing(operation) && operation.target === path.join(mill.root, last);
      if (isDead) throw failure('EIO', operation.target);
    });
    for (const file of [STORE, LOG]) fs.appendFileSync(path.join(mill.root, file), '- Since.\n');
    expect(await mill.reopen()).toMatch(/was rolled back\.\n/);
    expect(mill.files()).toEqual({
      ...before,
      [STORE]: `${before[STORE]}- Since.\n`,
      [LOG]: `${before[LOG]}- Since.\n`,
    });
  }
});

it('has two real processes take turns', async () => {
  const [mill, cli] = [newMill(), await bundleDoomedCli(newMill().folder)];
  const { before, after } = await rehearse(mill, 'apply');
  mill.reset();
  const codes = await Promise.all([0, 1].map(() => runProcess(cli, mill, mill.args('apply'))));
  expect(codes.sort()).toEqual([0, 4]);
  expect(mill.files()).toEqual(after);
  await mill.succeed(mill.args('undo'));
  expect(mill.files()).toEqual(before);
});
