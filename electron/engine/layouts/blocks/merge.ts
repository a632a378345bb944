import { count } from '@shared/wording';
import type { Span, Statement } from '../../documents/types';
import { replaceSpan, setFields } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import type { Operation } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { titleOf } from './block';
import { Imports } from './imports';
import { combinedFields, otherFields } from './merged-fields';
import { areJudgedAlike, type Twin, twinsOf } from './twins';
import { termsOf } from './wording';

/** Joins blocks that hold one memory. The one that stays takes in whatever only the others say. */
export const merge: Rule = {
  name: 'merge-blocks',
  *propose(context) {
    const { tree } = context;
    const imports = new Imports(context);
    for (const group of twinsOf(context)) {
      const [survivor, ...others] = group;
      if (!survivor) continue;
      const leaving = others.map(({ path }) => path);
      const isIdentical = others.every(
        ({ path, type }) => type === survivor.type && bodyText(tree, path) === bodyText(tree, survivor.path),
      );
      yield {
        kind: 'merge',
        identity: group.flatMap(({ path }) => [path, tree.originHash(path)]),
        title: `Merge ${count(group.length, 'block')} on ${titleOf(context, survivor)}`,
        reason:
          `They ${isIdentical ? 'have the same text' : 'say the same thing'}. ${survivor.path} stays and takes in ` +
          `${leaving.join(' and ')}: every detail and tag, and the higher confidence.`,
        // The same words can be about two things that only the files' names tell apart.
        risk: isIdentical && others.every((other) => areJudgedAlike(survivor, other)) ? 'safe' : 'review',
        sources: group.map(({ path }) => tree.quote(path)),
        operations: [
          ...setFields(tree, survivor.path, combinedFields(context, survivor, group)),
          ...combinedBody(context, survivor, others),
          ...otherFields(tree, survivor, others),
          ...leaving.map((path): Operation => ({ op: 'delete', path, redirect: survivor.path })),
          ...imports.handOver(leaving, survivor.path),
        ],
        tally: [{ group: survivor.tier, action: 'merged', count: others.length }],
      };
    }
  },
};

function bodySpan(tree: Tree, path: string): Span {
  return { start: tree.document(path).frontMatter?.end ?? 0, end: tree.text(path).length };
}

function bodyText(tree: Tree, path: string): string {
  return tree.text(path).slice(bodySpan(tree, path).start).trim();
}

function combinedBody(context: RuleContext, survivor: Twin, others: Twin[]): Operation[] {
  const { tree } = context;
  const { path, lead } = survivor;
  const fuller = others.find((twin) => saysAllOf(twin.lead, survivor) && twin.lead.text !== lead.text);
  const isReworded = fuller && isPlain(lead) && isPlain(fuller.lead) && !context.isPinned(path);
  const wording = isReworded ? fuller.lead : lead;
  const operations: Operation[] = isReworded
    ? [
        replaceSpan(
          path,
          lead,
          context.reword({ task: 'merge', sources: [lead.raw, wording.raw], extractive: wording.raw }),
        ),
      ]
    : [];

  const placed = (statement: Statement): string =>
    [...statement.headings.slice(1), statement.checked, statement.text].join('\n');
  const said = new Set(survivor.statements.map(placed));
  const bodies = new Set([bodyText(tree, path)]);
  const terms = new Set(termsOf(bodyText(tree, path)));
  for (const other of others) {
    if (bodies.has(bodyText(tree, other.path))) continue;
    bodies.add(bodyText(tree, other.path));
    const isSaid = (statement: Statement): boolean =>
      said.has(placed(statement)) || (statement === other.lead && saysAllOf(wording, other));
    const cuts: Span[] = other.statements.filter((each) => isPlain(each) && isSaid(each)).map(({ extent }) => extent);
    const title = tree.document(other.path).headings.find(({ level }) => level === 1);
    if (title && termsOf(title.text).every((term) => terms.has(term))) cuts.push(title);
    const text = remainder(tree, other.path, cuts, path).replace(/^# /, '## ');
    if (text) operations.push({ op: 'append', path, text });
    for (const statement of other.statements) said.add(placed(statement));
  }
  return operations;
}

function saysAllOf(statement: Statement, { lead, fullest }: Twin): boolean {
  const words = lead.raw.toLowerCase().replace(/[.。]$/, '');
  return statement === fullest || statement.raw.toLowerCase().includes(words);
}

/** It can be cut or reworded without taking anything else with it. */
function isPlain({ kind, hasChildren, parents, links, raw }: Statement): boolean {
  return kind !== 'row' && !hasChildren && parents.length + links.length === 0 && !/\]\(|<!--|~~/.test(raw);
}

/** A block's body without some spans, as it reads from another file. */
function remainder(tree: Tree, path: string, cuts: Span[], to: string): string {
  const body = bodySpan(tree, path);
  let text = '';
  let start = body.start;
  for (const cut of [...cuts.toSorted((a, b) => a.start - b.start), { start: body.end, end: body.end }]) {
    if (cut.start > start) text += tree.links.carry(path, { start, end: cut.start }, to);
    start = Math.max(start, cut.end);
  }
  return text.trim().replace(/^(# .*)\n{3,}/, '$1\n\n');
}
