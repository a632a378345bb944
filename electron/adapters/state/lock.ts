import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WinnowError } from '@shared/errors';
import { codeOf } from '../disk/causes';
import { removePrivate, writePrivate } from './private-files';

const PATIENCE_MS = 15_000;
/** Any other ticket in this process's name was left by an earlier one with the same id, as is usual in containers. */
const ownTickets = new Set<string>();

/**
 * Runs `work` while no other Winnow works on the root. Each contender leaves a ticket named after its process and
 * goes ahead if it sees no other living one, so a dead process blocks nothing and no lock is ever taken over.
 */
export async function withLock<T>(folder: string, root: string, work: () => Promise<T> | T): Promise<T> {
  const ticket = `${process.pid}-${randomUUID()}`;
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    writePrivate(path.join(folder, ticket), '');
    ownTickets.add(ticket);
    let rival: string | undefined;
    try {
      rival = fs.readdirSync(folder).find((name) => name !== ticket && isLive(folder, name));
      if (!rival) return await work();
    } finally {
      release(folder, ticket);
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
  const pid = Number.parseInt(ticket, 10);
  if (pid === process.pid ? ownTickets.has(ticket) : isRunning(pid)) return true;
  if (pid !== process.pid) removeLeftovers(path.dirname(folder), pid);
  removePrivate(path.join(folder, ticket));
  return false;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The half-written state of a process that died. It may hold copies of memory. */
function removeLeftovers(folder: string, pid: number): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith(`.${pid}.tmp`)) removePrivate(path.join(folder, name));
}

function release(folder: string, ticket: string): void {
  ownTickets.delete(ticket);
  try {
    removePrivate(path.join(folder, ticket));
  } catch {
    // The work is done all the same, and the ticket counts for nothing once this process has gone.
  }
}
