import { appendFileSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import type { Bridge } from '../../shared/api';
import { inProject } from '../../scripts/lib/project';
import type { TemporaryHome } from '../../scripts/lib/temporary-home';
import { expect, test } from '../support/fixtures';
import { median, report, seconds, timeNode, type Timing, WINNOW } from './measure';
import { BENCH_NOW, writeRealisticRoot } from './realistic-root';

const MARKDOWNLINT = inProject('node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs');

function coldPlan(root: string, home: TemporaryHome): Timing {
  const env = { ...home.env, WINNOW_HOME: mkdtempSync(path.join(home.folder, 'state-')) };
  const timing = timeNode([WINNOW, 'plan', root, '--json', '--now', BENCH_NOW, '--analysis', 'builtin'], env);
  expect(timing.status).toBe(0);
  return timing;
}

test('a cold plan against markdownlint, and at ten times the size', ({ home }) => {
  test.setTimeout(900_000);
  const root = writeRealisticRoot(path.join(home.folder, 'real'), 15_000);
  const rounds = [1, 2, 3].map(
    () => [coldPlan(root, home), timeNode([MARKDOWNLINT, '**/*.md'], home.env, root)] as const,
  );
  const [plan, lint] = [median(rounds.map(([own]) => own.ms)), median(rounds.map(([, other]) => other.ms))];
  report('Cold plan ÷ markdownlint-cli2', plan / lint, 0.5, `${seconds(plan)} and ${seconds(lint)}`);

  const large = coldPlan(writeRealisticRoot(path.join(home.folder, 'large'), 150_000), home);
  report('150,000 statements ÷ 15,000', large.ms / plan, 12, seconds(large.ms));
  report('Peak memory at 150,000, in GB', large.peakMb / 1024, 1, `${Math.round(large.peakMb)} MB`);
});

test('a replan in the open app after one file changes', async ({ winnow, home }) => {
  const root = writeRealisticRoot(path.join(home.folder, 'real'), 15_000);
  const cold = coldPlan(root, home).ms;
  const page = await winnow.launch();
  const timeScan = (): Promise<number> =>
    page.evaluate(
      async (params) => {
        const start = performance.now();
        const reply = await (window as unknown as { winnow: Bridge }).winnow.call('scan', params);
        if (!reply.ok) throw new Error(reply.error.message);
        return performance.now() - start;
      },
      { root },
    );
  await timeScan();
  const replans: number[] = [];
  for (const colour of ['red', 'green', 'blue']) {
    appendFileSync(path.join(root, 'MEMORY.md'), `- The ${colour} van is serviced in spring.\n`);
    replans.push(await timeScan());
  }
  report('Replan ÷ cold plan', median(replans) / cold, 0.1, `${seconds(median(replans))} and ${seconds(cold)}`);
});
