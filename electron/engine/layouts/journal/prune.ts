import { count, shorten } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { GENERATED_HEADING } from '../../documents/noise';
import type { Statement } from '../../documents/types';
import { removeStatement, replaceSpan } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import { GRACE } from '../../rules/winnowing/archive';
import { isPinnedWhole, winnowableFiles } from '../../rules/winnowing/files';
import { isStruckOut, pastDueDay } from './obsolete';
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
    for (const path of winnowableFiles(context)) yield* obsoleteStatements(context, path, journalLines);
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
  const due = pastDueDay(statement, context.today, context.threshold(GRACE));
  return due && `This reminder in ${path} was for ${due}, which has passed.`;
}

/** Under its dated heading, dreaming may group lines by project. */
const GROUP_HEADING = /^### (?:Global|Project: .+)$/gm;

/** A heading that dreaming wrote goes with its last line. */
export const dropEmptyPromotions: Rule = {
  name: 'drop-empty-promotions',
  derived: true,
  *propose(context) {
    const { tree } = context;
    for (const path of winnowableFiles(context)) {
      const source = tree.text(path);
      const empty = tree
        .document(path)
        .headings.filter(
          ({ text, end, sectionEnd }) =>
            GENERATED_HEADING.test(text) && !source.slice(end, sectionEnd).replace(GROUP_HEADING, '').trim(),
        );
      if (empty.length === 0 || isPinnedWhole(context, path)) continue;
      yield {
        kind: 'prune',
        identity: [path, 'empty promotions'],
        title: `Remove ${count(empty.length, 'empty heading')} of OpenClaw’s dreaming from ${path}`,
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
