import { afterAll } from 'vitest';
import { createTemporaryHome } from './lib/temporary-home';

// Each test file gets a home of its own, so no test can reach a person's memories, settings or git identity.
const home = createTemporaryHome();
Object.assign(process.env, home.env, { GIT_CONFIG_NOSYSTEM: '1' });
afterAll(home.remove);
