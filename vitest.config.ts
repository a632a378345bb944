import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true, alias: { '@shared': new URL('./shared', import.meta.url).pathname } },
  test: { include: ['{electron,renderer,shared,scripts}/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
