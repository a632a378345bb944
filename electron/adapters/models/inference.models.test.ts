import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import type { Plan } from '@shared/plan';
import { NOW, Scratch } from '../../testing/scratch';
import { defaultModelsFolder } from './catalogue';
import { loadInference } from './local-inference';

const CLI = path.join(import.meta.dirname, '../../../dist/cli/winnow.cjs');
const inference = await loadInference(defaultModelsFolder());

const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, index) => sum + value * b[index]!, 0);

it('places a sentence near its translation, and far from another subject', async () => {
  const [english, chinese, other] = await inference.embed([
    'The cat sits on the mat.',
    '猫坐在垫子上。',
    'Invoices are due on Friday.',
  ]);
  expect(dot(english!, english!)).toBeCloseTo(1);
  expect(dot(english!, chinese!)).toBeGreaterThan(0.8);
  expect(dot(english!, other!)).toBeLessThan(0.2);
});

it('answers the same alone and in company, for empty and huge texts too', async () => {
  const texts = ['', 'x'.repeat(1e6), ...Array.from({ length: 30 }, (_, day) => `The backup runs on day ${day}.`)];
  const vectors = await inference.embed(texts);
  for (const index of [0, 1, 9]) expect(await inference.embed([texts[index]!])).toEqual([vectors[index]]);
});

it('plans from the command line, and the same again from the cache', async () => {
  const { root, home } = Scratch.ofSample('tiered');
  const args = [CLI, 'plan', root, '--now', NOW, '--analysis', 'models', '--json'];
  const plan = async () => {
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      env: { ...process.env, WINNOW_HOME: home },
      maxBuffer: 1e8,
    });
    return JSON.parse(stdout) as Plan;
  };
  const first = await plan();
  expect(first.analysis).toBe('models');
  expect(await plan()).toEqual(first);
});
