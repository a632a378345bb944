import { describe, expect, it } from 'vitest';
import type { ModelsStatus } from '@shared/models';
import { runtimeProblem } from '../../adapters/models/support';
import { Scratch } from '../../testing/scratch';

describe.skipIf(runtimeProblem())('winnow models', () => {
  it('says that none are installed, where they would go and how to get them', async () => {
    const scratch = new Scratch();
    const status = await scratch.json<ModelsStatus>('models', 'status');
    expect(status).toMatchObject({ code: 0, state: 'missing', folder: process.env.WINNOW_MODELS });
    expect((await scratch.run('models', 'status')).out).toContain('winnow models install');
  });

  it('refuses a folder that does not hold them', async () => {
    const scratch = new Scratch();
    const { code, err } = await scratch.run('models', 'install', '--from', scratch.root);
    expect(code).toBe(2);
    expect(err).toContain(`${scratch.root} does not hold the models`);
  });
});
