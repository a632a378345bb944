import { shorten } from '@shared/wording';
import { addTo, groupBy, unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import { textField } from '../../documents/fields';
import type { Link } from '../../documents/types';
import { removeStatement, replaceSpan } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import { wikiName } from '../../tree/links';
import { folderOf, nameOf, stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { classify, indexOf, titleOf, topicsOf, TYPE_PREFIX } from './files';
import { navigationOf, type Pointer, pointersIn } from './pointers';

type Mending = Pick<Draft, 'title' | 'reason' | 'operations'>;

/** Outside a listing, a dead link without a match stays: it may name a project file, or a note yet to be written. */
export const repairLinks: Rule = {
  name: 'repair-links',
  *propose(context) {
    const { tree } = context;
    const { listings } = navigationOf(tree);
    const names = namesOf(tree);
    for (const path of [indexOf(tree), ...topicsOf(tree)]) {
      const pointers = new Map(pointersIn(tree, path).map((pointer) => [pointer.link.start, pointer]));
      const dead = tree
        .document(path)
        .links.filter(
          (link) =>
            tree.links.isDead(path, link) && isToNote(tree, link, listings.has(path) && pointers.has(link.start)),
        );
      for (const [target, links] of groupBy(dead, (link) => link.target)) {
        const wanted = [
          nameOf(target.replaceAll('%20', ' ')),
          ...(listings.has(path) ? links.map(({ label }) => label) : []),
        ];
        const matches =
          wanted.map((name) => unique(names.get(bareName(name)) ?? [])).find(({ length }) => length) ?? [];
        const [match] = matches;
        if (matches.length > 1 || match === path || (!match && !listings.has(path))) continue;
        yield {
          kind: 'repair',
          identity: [tree.originPath(path), target, match ?? ''],
          ...(match ? redirect(tree, path, links, match) : drop(context, path, links, pointers)),
          risk: 'review',
          sources: links.map((link) => tree.quote(path, pointers.get(link.start)?.statement ?? link.whole)),
          tally: [{ group: 'links', action: 'repaired', count: links.length }],
        };
      }
    }
  },
};

/** Of two pointers to one file, drops the one whose hook adds nothing. */
export const mergePointers: Rule = {
  name: 'merge-pointers',
  *propose(context) {
    const { tree } = context;
    const index = indexOf(tree);
    const whole = pointersIn(tree, index).filter(({ link }) => tree.text(index)[link.end] !== '#');
    for (const [target, pointers] of groupBy(whole, ({ target }) => target)) {
      const [kept, ...others] = pointers.toSorted((a, b) => b.hook.length - a.hook.length);
      const spare = others.filter(
        (other) => kept?.hook.toLowerCase().includes(other.hook.toLowerCase()) && isRemovable(context, other),
      );
      if (target === null || !kept || spare.length === 0) continue;
      yield {
        kind: 'merge',
        identity: [tree.originPath(target), ...spare.map(({ statement }) => statement.key)],
        title: `List “${shorten(kept.link.label)}” only once`,
        reason: `${index} points to ${target} more than once. The line that says most stays.`,
        risk: spare.every(({ statement }) => statement.text === kept.statement.text) ? 'safe' : 'review',
        sources: [kept, ...spare].map(({ statement }) => tree.quote(index, statement)),
        operations: spare.map(({ statement }) => removeStatement(tree, index, statement)),
        tally: [{ group: 'index', action: 'merged', count: spare.length }],
      };
    }
  },
};

/** A link into a folder that the root lacks may be to the project's own file, so it needs a note of just that name. */
function isToNote(tree: Tree, { kind, target }: Link, isPointer: boolean): boolean {
  const folder = folderOf(target.replace(/^\.\//, ''));
  const isOurs = ['', 'memory'].includes(folder) || tree.isFolder(folder);
  const hasNamesake = (): boolean => isPointer && topicsOf(tree).some((path) => nameOf(path) === nameOf(target));
  return kind === 'wiki' || (/\.md$/i.test(target) && (isOurs || hasNamesake()));
}

function bareName(name: string): string {
  return wikiName(name).replace(TYPE_PREFIX, '');
}

function namesOf(tree: Tree): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const path of tree.paths().filter((each) => classify(tree, each)?.role === 'store')) {
    for (const name of [stemOf(path), titleOf(tree, path), textField(tree.document(path), 'name')]) {
      if (name) addTo(names, bareName(name), path);
    }
  }
  return names;
}

function redirect(tree: Tree, path: string, links: Link[], to: string): Mending {
  const spelled = { wiki: stemOf(to), path: to, markdown: tree.links.href(path, to) };
  return {
    title: `Point a dead link in ${path} to ${to}`,
    reason: `There is no ${links[0]?.target}, and ${to} is the only file that goes by that name.`,
    operations: links.map((link) => replaceSpan(path, link, spelled[link.kind])),
  };
}

function drop(context: RuleContext, path: string, links: Link[], pointers: Map<number, Pointer>): Mending {
  return {
    title: `Remove the dead link to ${links[0]?.target}`,
    reason: `${path} sends the agent to a file that does not exist, and no other goes by that name. If you still have the file, restore it instead.`,
    operations: links.map((link) => {
      const pointer = pointers.get(link.start);
      return pointer && isRemovable(context, pointer)
        ? removeStatement(context.tree, path, pointer.statement)
        : replaceSpan(path, link.whole, link.label);
    }),
  };
}

function isRemovable(context: RuleContext, { from, statement }: Pointer): boolean {
  return statement.links.length === 1 && !statement.hasChildren && !context.isPinned(from, statement);
}
