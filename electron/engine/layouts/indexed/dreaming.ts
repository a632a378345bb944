import type { Dreaming } from '../../contract/types';
import { frontMatterText } from '../../rules/edits';
import { typeOf } from './files';
import { isListing } from './pointers';

/** A topic file is the lowest tier, and what stands above it is never archived, so archiving only marks dormant. */
export const dreaming: Dreaming = {
  protects: ({ tree }, { path }) => ['user', 'feedback'].includes(typeOf(tree, path)) || isListing(tree, path),
  artifactFile: (_context, { title }, name) => ({
    path: `insights/${name}`,
    head: `${frontMatterText({ name: title, type: 'reference' })}\n# ${title}\n\n`,
  }),
};
