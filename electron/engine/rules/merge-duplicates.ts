import { count, shorten } from '@shared/wording';
import { unique } from '../collections';
import type { Statement } from '../documents/types';
import { rewordingsOf } from '../judgement/duplicates/groups';
import type { DuplicateGroup } from '../judgement/types';
import type { FileClass } from '../layouts/types';
import type { Operation } from '../tree/operations';
import { correctedNote } from './corrections';
import { removeStatement, replaceSpan } from './edits';
import type { Draft, Rule, RuleContext } from './types';

interface Copy {
  path: string;
  statement: Statement;
  file: FileClass;
  /** As it was judged. */
  judged: Statement;
  isFullest: boolean;
  /** Its text stays as it is. */
  isKept: boolean;
}

/** Files to leave out of a merge, such as one that is about to be archived, pruned or merged as a whole. */
type Exclusion = (context: RuleContext) => (path: string) => boolean;

/** Keeps one copy of a statement that long-term memory holds several times. */
export function mergeDuplicates(exclusion: Exclusion = () => () => false): Rule {
  return {
    name: 'merge-duplicates',
    *propose(context) {
      const isExcluded = exclusion(context);
      const disputes = new Map(context.judgement.conflicts.map(({ a, b }) => [a.entry.statement, b.entry.statement]));
      for (const group of context.judgement.duplicates) {
        const statements = new Set<Statement | undefined>(group.entries.map(({ statement }) => statement));
        if (group.entries.some(({ statement }) => statements.has(disputes.get(statement)))) continue;
        const copies = copiesOf(group, context).filter(({ path }) => !isExcluded(path));
        const draft =
          group.wording === undefined
            ? merge(copies, group.identical, context)
            : mergeParaphrases(copies, group, context);
        if (draft) yield draft;
      }
    },
  };
}

function copiesOf(group: DuplicateGroup, context: RuleContext): Copy[] {
  const { tree, layout } = context;
  return group.entries.flatMap((entry) => {
    const now = tree.follow(entry);
    const file = now && layout.classify(tree, now.path);
    if (!now || !file || context.recall(correctedNote(now.statement.text))) return [];
    const isKept = Boolean(file.keepsText) || context.isPinned(now.path, now.statement);
    return [
      {
        ...now,
        judged: entry.statement,
        file,
        isKept,
        isFullest: group.identical || entry.statement === group.fullest.statement,
      },
    ];
  });
}

function merge(copies: Copy[], identical: boolean, context: RuleContext): Draft | undefined {
  const { tree } = context;
  const rank = (copy: Copy): number =>
    (copy.file.role === 'index' ? 8 : 0) +
    (isRemovable(copy, context) ? 0 : 4) +
    (copy.isKept ? 2 : 0) +
    Number(copy.isFullest);
  const [survivor, ...others] = copies.toSorted((a, b) => rank(b) - rank(a));
  const fullest = survivor?.isFullest ? survivor : others.find((copy) => copy.isFullest);
  if (!survivor || !fullest) return undefined;

  const isReworded =
    fullest !== survivor && !survivor.isKept && isProse(survivor) && isProse(fullest) && !hasLinks(survivor);
  const keeper = isReworded ? fullest : survivor;
  const targets = new Set(keeper.statement.links.map((link) => tree.links.resolve(keeper.path, link)));
  const removed = others.filter(
    (copy) =>
      isRemovable(copy, context) &&
      (isReworded || survivor.isFullest || copy !== fullest) &&
      copy.statement.links.every((link) => targets.has(tree.links.resolve(copy.path, link))),
  );
  if (removed.length === 0) return undefined;

  const takesWording = isReworded && removed.includes(fullest);
  const wording = takesWording ? tree.links.carry(fullest.path, fullest.statement, survivor.path) : undefined;
  return draftOf({ survivor, removed, wording, identical, said: keeper.statement.text }, context);
}

/** Each wording fits one copy's place, so the first copy that can stay and take it does. */
function mergeParaphrases(copies: Copy[], group: DuplicateGroup, context: RuleContext): Draft | undefined {
  if (copies.some(({ judged, statement }) => judged.raw !== statement.raw)) return undefined;
  for (const { stays, wording } of rewordingsOf(group)) {
    const survivor = copies.find(({ judged }) => judged === stays);
    const changes = wording !== stays.raw;
    if (!survivor || (changes && survivor.isKept)) continue;
    const mayGo = (copy: Copy): boolean =>
      copy !== survivor && isRemovable(copy, context) && (copy.file.role !== 'index' || survivor.file.role === 'index');
    const removed = copies.filter(mayGo);
    if (removed.every(({ judged }) => judged.raw === stays.raw)) continue;
    const said = survivor.statement.text;
    return draftOf({ survivor, removed, wording: changes ? wording : undefined, identical: false, said }, context);
  }
  return undefined;
}

interface Merge {
  survivor: Copy;
  removed: Copy[];
  /** What the survivor then says, if that changes. */
  wording: string | undefined;
  identical: boolean;
  said: string;
}

function draftOf({ survivor, removed, wording, identical, said }: Merge, context: RuleContext): Draft {
  const { tree } = context;
  const operations: Operation[] = removed.map(({ path, statement }) => removeStatement(tree, path, statement));
  if (wording !== undefined)
    operations.push(
      replaceSpan(
        survivor.path,
        survivor.statement,
        context.reword({
          task: 'merge',
          sources: [survivor, ...removed].map(({ statement }) => statement.raw),
          extractive: wording,
        }),
      ),
    );
  const involved = [survivor, ...removed];
  const why = survivor.file.role === 'index' ? ', which the agent always loads,' : '';
  return {
    kind: 'merge',
    identity: involved.flatMap(({ path, statement }) => [tree.originPath(path), statement.text]),
    title: `Merge ${count(involved.length, 'copy', 'copies')} of “${shorten(said)}”`,
    reason:
      `${identical ? 'The same words stand' : 'The same thing is said'} in ${count(involved.length, 'place')}. ` +
      `The copy in ${survivor.path}${why} stays${wording === undefined ? '' : ' and takes the fuller wording'}.`,
    risk: identical ? 'safe' : 'review',
    sources: involved.map(({ path, statement }) => tree.quote(path, statement)),
    operations,
    tally: unique(removed.map(({ file }) => file.store)).map((group) => ({
      group,
      action: 'merged',
      count: removed.filter(({ file }) => file.store === group).length,
    })),
  };
}

/** A file's only statement is left to the rules that merge whole files. */
function isRemovable({ path, statement, isKept }: Copy, { tree }: RuleContext): boolean {
  const hasCompany = tree
    .document(path)
    .statements.some((other) => other !== statement && other.kind !== 'description');
  return (
    !isKept && !statement.hasChildren && statement.kind !== 'description' && statement.kind !== 'record' && hasCompany
  );
}

function isProse({ statement }: Copy): boolean {
  return statement.kind === 'bullet' || statement.kind === 'sentence';
}

function hasLinks({ statement }: Copy): boolean {
  return statement.links.length > 0;
}
