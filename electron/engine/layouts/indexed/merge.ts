import { groupBy, unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import type { Span, Statement } from '../../documents/types';
import type { DuplicateGroup } from '../../judgement/types';
import { replaceSpan } from '../../rules/edits';
import { mergeDuplicates } from '../../rules/merge-duplicates';
import type { Rule, RuleContext } from '../../contract/types';
import type { Operation } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { bodyOf, titleOf } from './files';
import { repeatedStatements, twinsOf } from './twins';

/** What only twin files share is left to the merge of those files, so that it is one decision. */
export const mergeStatements: Rule = {
  name: 'merge-statements',
  propose(context) {
    const twins = twinsOf(context);
    const duplicates = repeatedStatements(context).filter(({ entries }) => {
      const paths = unique(entries.map(({ file }) => file.path));
      return paths.length < entries.length || unique(paths.map((path) => twins.get(path) ?? path)).length > 1;
    });
    return mergeDuplicates().propose({ ...context, judgement: { ...context.judgement, duplicates } });
  },
};

export const mergeFiles: Rule = {
  name: 'merge-files',
  *propose(context) {
    const twins = twinsOf(context);
    const groups = repeatedStatements(context).flatMap((group) =>
      unique(group.entries.map(({ file }) => twins.get(file.path) ?? file.path)).map((home) => ({ home, group })),
    );
    const byHome = groupBy(groups, ({ home }) => home);
    for (const [survivor, copies] of groupBy(twins.keys(), (copy) => twins.get(copy) ?? copy)) {
      yield merge(context, survivor, copies, byHome.get(survivor)?.map(({ group }) => group) ?? []);
    }
  },
};

function merge(context: RuleContext, survivor: string, copies: string[], groups: DuplicateGroup[]): Draft {
  const { tree } = context;
  const operations: Operation[] = [];
  const dropped = new Set<Statement>();
  for (const group of groups) {
    const { entries, fullest, identical } = group;
    const present = entries.flatMap((entry) => tree.follow(entry) ?? []);
    const [kept, ...spare] = [survivor, ...copies].flatMap((file) => present.filter(({ path }) => path === file));
    for (const { path, statement } of spare) {
      if (!kept || path === survivor || statement.hasChildren) continue;
      const saysMore = !identical && statement === tree.follow(fullest)?.statement;
      const [stays, goes] = saysMore ? [statement, kept.statement] : [kept.statement, statement];
      if (!goes.links.every(({ target }) => stays.raw.includes(target))) continue;
      if (saysMore) {
        const isFixed = kept.path !== survivor || context.isPinned(survivor, goes);
        if (isFixed || [stays, goes].some(({ kind }) => kind === 'row')) continue;
        operations.push(replaceSpan(survivor, goes, stays.raw));
      }
      dropped.add(statement);
    }
  }
  const said = new Set(bodyOf(tree.document(survivor)).map(({ raw, parents }) => raw + parents.join()));
  const hasSections = tree.document(survivor).headings.some(({ level }) => level > 1);
  for (const copy of copies) {
    const repeats = bodyOf(tree.document(copy)).filter(
      (each) => dropped.has(each) || (said.has(each.raw + each.parents.join()) && !each.hasChildren),
    );
    const rest = remainderOf(tree, copy, repeats);
    const heading = hasSections && !rest.startsWith('#') ? `## ${titleOf(tree, copy)}\n\n` : '';
    if (rest) operations.push({ op: 'append', path: survivor, text: heading + rest });
    operations.push({ op: 'delete', path: copy, redirect: survivor });
  }
  return {
    kind: 'merge',
    identity: [survivor, ...copies.flatMap((copy) => [copy, tree.originHash(copy)])],
    title: `Merge ${copies.join(' and ')} into ${survivor}`,
    reason: `These files are one memory saved more than once. ${survivor} keeps its front matter, gains whatever it lacks, and takes over the links.`,
    risk: 'review',
    sources: [survivor, ...copies].map((path) => tree.quote(path)),
    operations,
    tally: [{ group: 'topics', action: 'merged files', count: copies.length }],
  };
}

/** A file's body without its title, these statements and the headings that they leave empty. */
function remainderOf(tree: Tree, path: string, repeats: Statement[]): string {
  const text = tree.text(path);
  const { frontMatter, headings } = tree.document(path);
  const cuts: Span[] = [
    ...repeats.map(({ extent }) => extent),
    ...headings.slice(0, 1).filter(({ level }) => level === 1),
  ];
  let rest = '';
  let read = frontMatter?.end ?? 0;
  for (const { start, end } of cuts.toSorted((a, b) => a.start - b.start)) {
    rest += text.slice(read, Math.max(read, start));
    read = Math.max(read, end);
  }
  rest += text.slice(read);
  if (rest.includes('```')) return rest.trim();
  return rest
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^(#+) .*\n+(?=\1 |(?![^]))/gm, '')
    .trim();
}
