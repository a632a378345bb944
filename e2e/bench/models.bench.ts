import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { cachedInference } from '../../electron/adapters/models/cache/cached-inference';
import { loadInference } from '../../electron/adapters/models/local-inference';
import { forkInference } from '../../electron/adapters/models/process/launch';
import { RemoteInference } from '../../electron/adapters/models/process/remote-inference';
import { parseDocument } from '../../electron/engine/documents/parse';
import { inProject } from '../../scripts/lib/project';
import { TEST_MODELS } from '../../scripts/lib/test-models';
import { expect, test } from '../support/fixtures';
import { median, report, seconds, timeNode, WINNOW } from './measure';
import { BENCH_NOW, writeRealisticRoot } from './realistic-root';

const STATEMENTS = 1500;

type Run = (this: InferenceSession, feeds: InferenceSession.FeedsType) => Promise<InferenceSession.ReturnType>;

function statementsIn(root: string): string[] {
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => parseDocument(file, readFileSync(path.join(root, file), 'utf8')).statements)
    .map(({ text }) => text);
}

/** Embeds the texts in this process, and counts only the time inside the ONNX session. */
async function timeBareSession(texts: string[], cache: string): Promise<number> {
  const models = await loadInference(TEST_MODELS);
  await models.embed(['Load the model.']);
  const session = (InferenceSession as unknown as { prototype: { run: Run } }).prototype;
  const { run } = session;
  let ms = 0;
  session.run = async function (feeds) {
    const start = performance.now();
    const outputs = await run.call(this, feeds);
    ms += performance.now() - start;
    return outputs;
  };
  await cachedInference(models, cache).embed(texts);
  session.run = run;
  return ms;
}

test('the first embedding pass against the bare ONNX session', async ({ home }) => {
  test.setTimeout(300_000);
  const texts = statementsIn(writeRealisticRoot(path.join(home.folder, 'real'), STATEMENTS));
  const bare = await timeBareSession(texts, path.join(home.folder, 'bare'));

  const script = inProject('dist/cli/inference-process.cjs');
  const remote = new RemoteInference((listener) => forkInference(script, TEST_MODELS, listener));
  const launched = performance.now();
  await remote.embed(['Load the model.']);
  const loaded = performance.now();
  await cachedInference(remote, path.join(home.folder, 'whole')).embed(texts);
  const whole = performance.now() - loaded;

  const detail = `${seconds(whole)} and ${seconds(bare)} for ${new Set(texts).size} texts, after ${seconds(loaded - launched)} to load the model`;
  // 80% of the throughput is 1.25 times the time.
  report('First embedding pass ÷ bare session', whole / bare, 1.25, detail);
});

test('a plan with models when no statement has changed', ({ home }) => {
  test.setTimeout(300_000);
  const root = writeRealisticRoot(path.join(home.folder, 'real'), STATEMENTS);
  const plan = (analysis: string): number => {
    // Otherwise the whole plan is looked up, and no vector is.
    appendFileSync(path.join(root, 'MEMORY.md'), '\n');
    const args = [WINNOW, 'plan', root, '--json', '--now', BENCH_NOW, '--analysis', analysis];
    const { ms, status } = timeNode(args, { ...home.env, WINNOW_MODELS: TEST_MODELS });
    expect(status).toBe(0);
    return ms;
  };
  const first = plan('models');
  // A plan falls back to the built-in level if the models fail, and would then be timed against itself.
  expect(readdirSync(path.join(home.env.WINNOW_HOME, 'inference')), 'a cache').toHaveLength(1);
  const rounds = [1, 2, 3].map(() => [plan('models'), plan('builtin')] as const);
  const [cached, builtin] = [median(rounds.map(([own]) => own)), median(rounds.map(([, other]) => other))];
  const detail = `${seconds(cached)} and ${seconds(builtin)}; the first took ${seconds(first)}`;
  report('Cached plan with models ÷ built-in', cached / builtin, 2, detail);
});
