import { count, shorten } from '@shared/wording';
import type { Statement } from '../../documents/types';
import { removeStatement, replaceSpan } from '../../rules/edits';
import { cutLines } from '../../rules/move-passages';
import type { Draft, Rule, RuleContext } from '../../rules/types';
import { debrisIn, isStruckOut, pastDueDay } from './obsolete';
import { longTermFiles } from './places';
import { PROMOTED } from './sections';
import { REMINDER_GRACE } from './thresholds';
import { distilledNotes, distils } from './window';

/** From here up, a journal line is the one that a pruned line was made from. */
const SAME_FACT = 0.85;

/** Removes only what is clearly obsolete. */
export const prune: Rule = {
  name: 'prune',
  *propose(context) {
    const journalLines = distils(context).flatMap((path) =>
      context.disk.document(path).statements.map(({ text }) => text),
    );
    for (const path of longTermFiles(context.tree)) {
      yield* obsoleteStatements(context, path, journalLines);
      yield* debris(context, path);
    }
  },
};

function* obsoleteStatements(context: RuleContext, path: string, journalLines: string[]): Iterable<Draft> {
  const { tree, disk, judgement } = context;
  const { statements } = tree.document(path);
  const onDisk = new Set(disk.document(path).statements.map(({ key }) => key));
  let cutUntil = 0;
  for (const [index, statement] of statements.entries()) {
    const reason = statement.start < cutUntil ? undefined : whyObsolete(context, path, statement);
    if (!reason) continue;
    let after = index + 1;
    while ((statements[after]?.start ?? Infinity) < statement.extent.end) after++;
    if (statements.slice(index, after).some((each) => context.isPinned(path, each))) continue;
    cutUntil = statement.extent.end;
    const origins = journalLines.filter((line) => judgement.similarity(line, statement.text) >= SAME_FACT);
    yield {
      kind: 'prune',
      identity: [path, statement.key],
      title: `Remove “${shorten(statement.text)}”`,
      reason,
      risk: 'review',
      sources: [tree.quote(path, statement)],
      operations: [removeStatement(tree, path, statement)],
      requires: onDisk.has(statement.key) ? [] : tree.changedBy(path),
      remember: distilledNotes([statement.text, ...origins], context),
      tally: [{ group: 'memory', action: 'pruned', count: 1 }],
    };
  }
}

function whyObsolete(context: RuleContext, path: string, statement: Statement): string | undefined {
  if (statement.kind === 'description') return undefined;
  if (isStruckOut(statement, context.tree.text(path)))
    return `It is struck through in ${path}, yet the agent still reads it.`;
  const due = pastDueDay(statement, context.today, context.threshold(REMINDER_GRACE));
  return due && `This reminder in ${path} was for ${due}, which has passed.`;
}

function* debris(context: RuleContext, path: string): Iterable<Draft> {
  const { tree } = context;
  const spans = debrisIn(tree.text(path));
  if (spans.length === 0 || isPinnedWhole(context, path)) return;
  yield {
    kind: 'prune',
    identity: [path, 'debris', ...spans.map(({ text }) => text)],
    title: `Remove ${count(spans.length, 'line')} of dream debris from ${path}`,
    reason:
      'OpenClaw’s dreaming promoted bare labels or its own working notes. They take up room in every conversation.',
    risk: 'review',
    sources: spans.map((span) => tree.quote(path, span)),
    operations: spans.map((span) => cutLines(tree.text(path), path, span)),
    tally: [{ group: 'memory', action: 'pruned', count: spans.length }],
  };
}

function isPinnedWhole(context: RuleContext, path: string): boolean {
  return context.isPinned(path) && context.tree.document(path).statements.every((each) => context.isPinned(path, each));
}

/** A "Promoted From…" heading goes with its last line. */
export const dropEmptyPromotions: Rule = {
  name: 'drop-empty-promotions',
  derived: true,
  *propose(context) {
    const { tree } = context;
    for (const path of longTermFiles(tree)) {
      const source = tree.text(path);
      const empty = tree
        .document(path)
        .headings.filter(({ text, end, sectionEnd }) => PROMOTED.test(text) && !source.slice(end, sectionEnd).trim());
      if (empty.length === 0 || isPinnedWhole(context, path)) continue;
      yield {
        kind: 'prune',
        identity: [path, 'empty promotions'],
        title: `Remove ${count(empty.length, 'empty “Promoted From” heading')} from ${path}`,
        reason: 'No line is left under it.',
        risk: 'review',
        sources: empty.map((heading) => tree.quote(path, heading)),
        operations: empty.map(({ start, sectionEnd: end }) => {
          const endsFile = end === source.length && source.slice(start - 2, start) === '\n\n';
          return replaceSpan(path, { start: endsFile ? start - 1 : start, end }, '');
        }),
      };
    }
  },
};
