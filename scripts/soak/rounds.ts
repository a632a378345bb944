import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import fc from 'fast-check';
import { LOG, Mill, STORE, TWICE } from '../../electron/testing/faults/mill';
import type { Note } from './writer';

const ROUNDS_PER_ROOT = 20;
const FILES = ['MEMORY.md', STORE, LOG];
const FRAGMENTS = [
  TWICE,
  '\n',
  '## Gears\n',
  '- 水车每年秋天检修。\n',
  '- Flour is sold on Fridays.\r\n',
  '```\n',
  '---\n',
  '| a | b |\n',
  '  - [log](../daily/2026-11-02.md)\n',
  'no line end',
];

const noise = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 8 }).map((parts) => parts.join(''));
const notes = fc.array(fc.record({ file: fc.constantFrom(...FILES), share: fc.nat(100) }), {
  minLength: 1,
  maxLength: 4,
});

/** Each round is an apply and an undo on a fuzzed root, while another process appends to it. */
export async function soakRounds(
  rounds: number,
  seed: number,
  count: (what: string, by?: number) => void,
): Promise<void> {
  const mill = new Mill();
  const writer = fork(path.join(import.meta.dirname, 'writer.ts'));
  const roots = fc.sample(noise, { seed, numRuns: rounds });
  const schedules = fc.sample(fc.noBias(notes), { seed, numRuns: rounds * 2 });
  // Pauses follow the speed of the machine, so that they fall within a command.
  let quickest = 100;
  try {
    for (let round = 0; round < rounds; round++) {
      if (round % ROUNDS_PER_ROOT) mill.reset();
      else await mill.prepare('apply', { [STORE]: `# Mill\n\n${TWICE}- Sails are larch.\n${roots[round]}` });
      const words = [TWICE.trim(), 'Sails are larch.', 'Oiled the gears.'];
      for (const command of ['apply', 'undo'] as const) {
        const schedule = schedules.pop() ?? [];
        const toWrite = schedule.map(({ file, share }, index): Note => ({
          pause: (quickest * share) / 50 / schedule.length,
          file: path.join(mill.root, file),
          line: `- Note ${command}${round}x${index}.`,
        }));
        const answer = once(writer, 'message') as Promise<[string[]]>;
        writer.send(toWrite);
        const start = performance.now();
        const { code, said } = await mill.run(mill.args(command));
        if (command === 'apply') quickest = Math.min(quickest, performance.now() - start);
        const [written] = await answer;
        words.push(...written);
        const where = `seed ${seed}, round ${round}, ${command}: ${said}`;
        assert.ok(code === 0 || code === 4 || /keeps changing|rolled back/.test(said), where);
        await mill.reopen();
        const text = Object.values(mill.files()).join('\n');
        assert.deepEqual(
          words.filter((word) => !text.includes(word)),
          [],
          `Lost in ${where}`,
        );
        assert.deepEqual(mill.temporaryFiles(), [], where);
        count(`${command}, exit ${code}`);
        count('lines appended meanwhile', written.length);
      }
      count('rounds');
    }
  } finally {
    writer.kill();
    mill.remove();
  }
}
