import type { Dreaming } from '../../contract/types';
import { memoryFolder } from './places';
import { distilledNotes } from './window';

/** There is no lower tier to move a memory to, so a dream archives only by marking it dormant. */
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
