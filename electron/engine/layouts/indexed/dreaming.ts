import type { Dreaming } from '../../contract/types';
import { frontMatterText } from '../../rules/edits';
import { typeOf } from './files';
import { isListing } from './pointers';

/** There is no lower tier to move a memory to, so a dream archives only by marking it dormant. */
export const dreaming: Dreaming = {
  protects: ({ tree }, { path }) => ['user', 'feedback'].includes(typeOf(tree, path)) || isListing(tree, path),
  artifactFile: (_context, { title }, name) => ({
    path: `insights/${name}`,
    head: `${frontMatterText({ name: title, type: 'reference' })}\n# ${title}\n\n`,
  }),
};
