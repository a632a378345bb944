import { appendFileSync, cpSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import type { Bridge } from '../../shared/api';
import { inProject } from '../../scripts/lib/project';
import type { TemporaryHome } from '../../scripts/lib/temporary-home';
import { expect, test } from '../support/fixtures';
import { median, report, seconds, timeNode, type Timing, WINNOW } from './measure';
import { BENCH_NOW, writeRealisticRoot } from './realistic-root';

const MARKDOWNLINT = inProject('node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs');

const ROUNDS = 5;

function newState(home: TemporaryHome): Record<string, string> {
  return { ...home.env, WINNOW_HOME: mkdtempSync(path.join(home.folder, 'state-')) };
}

function timeWinnow(args: string[], env: Record<string, string>): Timing {
  const timing = timeNode([WINNOW, ...args], env);
  expect(timing.status).toBe(0);
  return timing;
}

function timePlan(root: string, env: Record<string, string>, ...flags: string[]): Timing {
  return timeWinnow(['plan', root, '--json', '--now', BENCH_NOW, '--analysis', 'builtin', ...flags], env);
}

/** Takes some measures in turn, again and again, so that a busy moment costs all alike. Gives the median of each. */
function sideBySide<Name extends string>(round: () => Record<Name, Timing>): Record<Name, number> {
  const rounds = Array.from({ length: ROUNDS }, round);
  const names = Object.keys(rounds[0] ?? {}) as Name[];
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((each) => each[name].ms))])) as Record<
    Name,
    number
  >;
}

function reportRatio(measure: string, own: number, yardstick: number, limit: number): void {
  report(measure, own / yardstick, limit, `${seconds(own)} and ${seconds(yardstick)}`);
}

test('a cold plan against markdownlint, and at ten times the size', ({ home }) => {
  test.setTimeout(900_000);
  const root = writeRealisticRoot(path.join(home.folder, 'real'), 15_000);
  const { plan, lint } = sideBySide(() => ({
    plan: timePlan(root, newState(home)),
    lint: timeNode([MARKDOWNLINT, '**/*.md'], home.env, root),
  }));
  reportRatio('Cold plan ÷ markdownlint-cli2', plan, lint, 0.5);

  const large = timePlan(writeRealisticRoot(path.join(home.folder, 'large'), 150_000), newState(home));
  reportRatio('150,000 statements ÷ 15,000', large.ms, plan, 10);
  report('Peak memory at 150,000, in MB', large.peakMb, 700, 'resident');
});

test('a cold plan of a small root against --version', ({ home }) => {
  const root = path.join(home.folder, 'lifelike');
  cpSync(inProject('e2e/quality/roots/lifelike/en/root'), root, { recursive: true });
  const { plan, version } = sideBySide(() => ({
    plan: timePlan(root, newState(home)),
    version: timeWinnow(['--version'], home.env),
  }));
  reportRatio('Cold plan of lifelike-en ÷ --version', plan, version, 4);
});

test('a second plan, and apply, in a new process', ({ home }) => {
  test.setTimeout(300_000);
  const saved = path.join(home.folder, 'plan.json');
  const times = sideBySide(() => {
    const root = writeRealisticRoot(mkdtempSync(path.join(home.folder, 'real-')), 15_000);
    const env = newState(home);
    const [cold, second] = [timePlan(root, env), timePlan(root, env)];
    appendFileSync(path.join(root, 'memory', `${BENCH_NOW.slice(0, 10)}.md`), '- The van is serviced in spring.\n');
    const changed = timePlan(root, env, '--out', saved);
    return { cold, second, changed, apply: timeWinnow(['apply', saved, '--approve', 'all', '--json'], env) };
  });
  reportRatio('Second plan ÷ cold', times.second, times.cold, 0.25);
  reportRatio('Apply of everything ÷ cold', times.apply, times.cold, 0.25);
  console.log(
    `Plan after a journal has grown ÷ cold: ${(times.changed / times.cold).toFixed(2)} (${seconds(times.changed)})`,
  );
});

test('a replan in the open app after one file changes', async ({ winnow, home }) => {
  const root = writeRealisticRoot(path.join(home.folder, 'real'), 15_000);
  const { cold } = sideBySide(() => ({ cold: timePlan(root, newState(home)) }));
  const page = await winnow.launch();
  let { revision } = await page.evaluate(
    async (params) => {
      const reply = await (window as unknown as { winnow: Bridge }).winnow.call('scan', params);
      if (!reply.ok) throw new Error(reply.error.message);
      return { revision: reply.value.revision };
    },
    { root },
  );
  const replans: number[] = [];
  for (let van = 1; van <= 2 * ROUNDS + 1; van++) {
    appendFileSync(path.join(root, 'MEMORY.md'), `- Van ${van} is serviced in spring.\n`);
    const replanned = await page.evaluate(
      async (params) => {
        const start = performance.now();
        const reply = await (window as unknown as { winnow: Bridge }).winnow.call('replanSince', params);
        if (!reply.ok || !reply.value) throw new Error('The change was not planned.');
        return { ms: performance.now() - start, revision: reply.value.revision };
      },
      { root, since: revision },
    );
    ({ revision } = replanned);
    replans.push(replanned.ms);
  }
  reportRatio('Replan ÷ cold plan', median(replans), cold, 0.05);
});
