import { buildParts } from './build/build-parts';
import { runScript } from './lib/script';

await runScript(async (parts) => {
  await buildParts(parts);
  return 0;
});
