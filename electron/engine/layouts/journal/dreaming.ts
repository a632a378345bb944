import type { Dreaming } from '../../contract/types';
import { memoryFolder } from './places';
import { distilledNotes } from './window';

/** A topic file is the lowest tier, and what stands above it is never archived, so archiving only marks dormant. */
export const dreaming: Dreaming = {
  afterPruning(context, { path, statement }) {
    const texts = (statement ? [statement] : context.tree.document(path).statements).map(({ text }) => text);
    return { remember: distilledNotes(texts, context) };
  },
  artifactFile: ({ tree }, { title }, name) => ({
    path: `${memoryFolder(tree)}/insights/${name}`,
    head: `# ${title}\n\n`,
  }),
};
