import { parseArgs } from 'node:util';
import { bundleDoomedCli, killAt, rehearse } from '../electron/testing/faults/kills';
import { Mill } from '../electron/testing/faults/mill';
import { runScript } from './lib/script';
import { soakRounds } from './soak/rounds';

const counts = new Map<string, number>();
const count = (what: string, by = 1): void => void counts.set(what, (counts.get(what) ?? 0) + by);

/** Walks through the steps of apply and of undo, so that enough kills reach every one. */
async function soakKills(kills: number): Promise<void> {
  const [tools, mill] = [new Mill(), new Mill()];
  try {
    const cli = await bundleDoomedCli(tools.folder);
    for (const command of ['apply', 'undo'] as const) {
      const rehearsal = await rehearse(mill, command);
      count(`steps of ${command}`, rehearsal.steps);
      for (let kill = 0; kill < kills / 2; kill++) {
        count(`kills, root ${await killAt(cli, mill, rehearsal, kill % rehearsal.steps)}`);
        count('kills');
      }
    }
  } finally {
    for (const each of [tools, mill]) each.remove();
  }
}

void runScript(async (args) => {
  const option = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const;
  const { values } = parseArgs({ args, options: { rounds: option(1000), kills: option(200), seed: option(1) } });
  try {
    await soakRounds(Number(values.rounds), Number(values.seed), count);
    await soakKills(Number(values.kills));
  } finally {
    for (const what of [...counts.keys()].sort()) console.log(`${what}: ${counts.get(what)}`);
  }
  console.log('Nothing was lost.');
  return 0;
});
