// Checks the rules of .dependency-cruiser.json, and the order of layers.
import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { LAYER_RULES } from './imports/layers';
import { runScript } from './lib/script';

await runScript(async () => {
  const options = await extractOptions('./.dependency-cruiser.json');
  const ruleSet = { ...options.ruleSet, forbidden: [...(options.ruleSet?.forbidden ?? []), ...LAYER_RULES] };
  const { output, exitCode } = await cruise(
    ['electron', 'renderer', 'shared', 'scripts', 'e2e'],
    { ...options, ruleSet, outputType: 'err' },
    undefined,
    { tsConfig: extractTsConfig('tsconfig.lint.json') },
  );
  console.log(output);
  return Math.min(exitCode, 1);
});
