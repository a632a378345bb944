import { runScript } from './lib/script';
import { DISPLAY_PACKAGES, ELECTRON_PACKAGES, installPackages, isInstalled } from './runtime/system-packages';

await runScript(async () => {
  const missing = ['git', ...DISPLAY_PACKAGES, ...ELECTRON_PACKAGES].filter((name) => !isInstalled(name));
  if (missing.length > 0) await installPackages(missing, 'The tests need some system packages');
  return 0;
});
