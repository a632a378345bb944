import type { Dreaming } from '../../contract/types';
import { blockAt } from './block';
import { Imports } from './imports';
import { move, pathIn } from './tiers';

export const dreaming: Dreaming = {
  protects: (context, { path }) => blockAt(context, path)?.isUserStated ?? true,

  afterPruning(context, { path, statement }) {
    const imports = new Imports(context);
    return statement ? {} : { operations: imports.remove(path), remember: imports.remember };
  },

  archive(context, { path, statement }, taken) {
    const block = blockAt(context, path);
    if (statement || block?.tier !== 'core') return undefined;
    const imports = new Imports(context);
    const to = pathIn('archival', context, block, taken);
    const operations = [...move(context, block, to, 'demotion'), ...imports.remove(path)];
    return { to, operations, remember: imports.remember };
  },

  artifactFile: ({ tree }, { title }, name) => ({
    path: `${tree.find('recall') ?? 'recall'}/${name}`,
    head: `# ${title}\n\n`,
  }),
};
