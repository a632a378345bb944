import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WinnowError } from '@shared/errors';
import { codeOf } from '../disk/causes';
import { writePrivate } from './private-files';

const PATIENCE_MS = 15_000;

/**
 * Runs `work` while no other Winnow works on the root. Each contender leaves a ticket named after its process and
 * goes ahead if it sees no other living one, so a dead process blocks nothing and no lock is ever taken over.
 */
export async function withLock<T>(folder: string, root: string, work: () => Promise<T> | T): Promise<T> {
  const ticket = `${process.pid}-${randomUUID()}`;
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    writePrivate(path.join(folder, ticket), '');
    const rival = fs.readdirSync(folder).find((name) => name !== ticket && isLive(folder, name));
    try {
      if (!rival) return await work();
    } finally {
      fs.rmSync(path.join(folder, ticket), { force: true });
    }
    if (Date.now() > giveUpAt) {
      const holder = Number.parseInt(rival, 10);
      throw new WinnowError(
        'halted',
        `${root} is locked by another Winnow (process ${holder}). Try again when it has finished.`,
      );
    }
    await sleep(20 + Math.random() * 80);
  }
}

function isLive(folder: string, ticket: string): boolean {
  try {
    process.kill(Number.parseInt(ticket, 10), 0);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EPERM') return true;
    fs.rmSync(path.join(folder, ticket), { force: true });
    return false;
  }
}
