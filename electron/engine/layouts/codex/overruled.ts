import { memoized } from '../../collections';
import type { Statement } from '../../documents/types';
import { fingerprint } from '../../fingerprint';
import { formatByName } from '../../formats/by-name';
import { markdown } from '../../formats/markdown';
import type { Formats } from '../../formats/types';
import type { Tree } from '../../tree/tree';
import { HANDBOOK, NOTES, SUMMARY } from './files';

const MARKS = /<!-- winnow:corrects ([\da-f ]+) -->/g;

/**
 * The fingerprint by which a note refers to a statement. It is made from the text, so it survives Codex moving the
 * line. A text with several copies uses the statement's key, so that only one copy is affected.
 */
export function markOf(tree: Tree, path: string, { text, key }: Statement): string {
  const copies = tree.document(path).statements.filter((each) => each.text === text);
  return fingerprint(path, copies.length > 1 ? key : text);
}

export function commentWith(marks: string[]): string {
  return `<!-- winnow:corrects ${marks.join(' ')} -->`;
}

/** The marks of all that the notes correct. */
export const marksIn = memoized((tree: Tree): ReadonlySet<string> => {
  const comments = tree.paths(NOTES).flatMap((path) => [...tree.text(path).matchAll(MARKS)]);
  return new Set(comments.flatMap(([, marks = '']) => marks.split(' ')));
});

/**
 * A corrected line stays in the file until Codex next rewrites it. It is left out of the statements, so that no rule
 * reports it again.
 */
export function formats(disk: Tree): Formats {
  const marks = marksIn(disk);
  return (path) => {
    if (marks.size === 0 || (path !== SUMMARY && path !== HANDBOOK)) return formatByName(path);
    return {
      ...markdown,
      variant: fingerprint(path, ...marks),
      parse(text) {
        const document = markdown.parse(text);
        const overruled = new Set(
          document.statements.filter(({ text: words, key }) =>
            [words, key].some((name) => marks.has(fingerprint(path, name))),
          ),
        );
        const statements = document.statements.filter((statement) => !overruled.has(statement));
        return { ...document, statements, overruled: [...overruled] };
      },
    };
  };
}
