import { expect, it } from 'vitest';
import { createModelsAnalyser } from '../../engine/judgement/models/analyser';
import { audit } from '../../engine/plan/audit';
import { Scratch } from '../../testing/scratch';
import { withFallback } from './analysers';
import { readSituation } from './scan';
import { openWorkspace } from '../workspace/open';

it('uses the built-in level without models, and refuses to pretend', async () => {
  const scratch = Scratch.ofSample('index');
  expect((await scratch.plan()).analysis).toBe('builtin');
  const { code, err } = await scratch.run('plan', scratch.root, '--analysis', 'models');
  expect([code, err]).toEqual([2, expect.stringContaining('winnow models install')]);
});

it('falls back when the models crash, and says so', async () => {
  const scratch = Scratch.ofSample('index');
  const crash = () => Promise.reject(new Error('The inference process died.'));
  const workspace = await openWorkspace(scratch.root, { home: scratch.home, notify: () => undefined });
  const situation = readSituation(workspace, { now: new Date(), options: {} });
  const analyser = withFallback(createModelsAnalyser({ embed: crash }));

  const { judgement, findings } = await audit(situation, {}, analyser);
  expect(judgement.level).toBe('builtin');
  expect(judgement.conflicts).not.toEqual([]);
  expect(findings().find(({ kind }) => kind === 'analysis')?.message).toMatch(/built-in analysis.*process died/);
});
