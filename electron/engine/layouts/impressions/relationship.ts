import type { Statement } from '../../documents/types';
import type { RuleContext } from '../../contract/types';
import { covers, type Gist, GistIndex, gistOf } from './gist';
import type { Impression } from './impression';
import { duplicatesIn } from './likeness';
import type { Person } from './people';

export interface Relationship {
  path: string;
  /** The line that already says what an impression does. */
  holderOf(impression: Impression): Statement | undefined;
}

const DATED = / \(\d{4}-\d\d-\d\d\)$/;

function pathNote({ path }: Person): string {
  return `relationship:${path}`;
}

/**
 * A removal remembers the person's relationship file, since it may remove the last line with the name that identifies
 * that file.
 */
export function rememberFile({ disk }: RuleContext, person: Person): Record<string, string> {
  return disk.has(person.relationship) ? { [pathNote(person)]: person.relationship } : {};
}

export function createRelationshipReader(context: RuleContext): (person: Person) => Relationship {
  const { tree } = context;
  const duplicates = duplicatesIn(context);
  return (person) => {
    const paths = [person.relationship, context.recall(pathNote(person)) ?? ''];
    const path = paths.find((each) => tree.has(each)) ?? person.relationship;
    const { statements } = tree.document(path);
    const index = new GistIndex<{ gist: Gist; statement: Statement }>();
    for (const statement of statements.filter(({ struck }) => !struck))
      index.add({ statement, gist: gistOf({ ...statement, text: statement.text.replace(DATED, '') }, person.name) });
    const byGroup = new Map(statements.map((statement) => [duplicates.get(statement), statement]));
    return {
      path,
      holderOf({ statement }) {
        const gist = gistOf(statement, person.name);
        const group = duplicates.get(statement);
        return (
          index.candidates(gist).find((line) => covers(line.gist, gist))?.statement ?? (group && byGroup.get(group))
        );
      },
    };
  };
}
