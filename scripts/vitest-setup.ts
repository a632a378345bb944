import { afterAll, expect } from 'vitest';
import { createTemporaryHome } from './lib/temporary-home';
import { TEST_MODELS } from './lib/test-models';

// Each test file gets a home of its own, so no test can reach a person's memories, settings or git identity.
const home = createTemporaryHome();
Object.assign(process.env, home.env, { GIT_CONFIG_NOSYSTEM: '1' });
if (expect.getState().testPath?.endsWith('.models.test.ts')) process.env.WINNOW_MODELS = TEST_MODELS;
afterAll(home.remove);
