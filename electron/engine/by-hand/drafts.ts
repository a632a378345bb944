import type { Citation, HandChange, MemoryAction } from '@shared/by-hand';
import type { ProposalKind } from '@shared/plan';
import { memoized } from '../collections';
import type { Draft } from '../contract/draft';
import { locate } from '../desk/citations';
import { instructionsAmong } from '../desk/edits';
import { fingerprint } from '../fingerprint';
import { Desk, quoteOf, shownOf, sourceOf, statementsIn, type Stretch } from '../desk/desk';
import type { RuleContext } from '../contract/types';
import { unmask } from '../secrets/unmask';
import { operationsOf } from './operations';

const KINDS: Record<MemoryAction, [ProposalKind, counted: string]> = {
  edit: ['correct', 'corrected'],
  remove: ['prune', 'pruned'],
  move: ['move', 'moved'],
  finish: ['archive', 'archived'],
};

type Audited = Pick<Desk, 'situation' | 'ledger' | 'mask'>;

/** One for each audit, so that a file is masked once however often the plan is worked out. */
export const deskOf = memoized(({ situation, ledger, mask }: Audited) => new Desk(situation, ledger, mask, []));

function identityOf({ edits, to }: HandChange): string[] {
  const cited = edits.flatMap(({ at, text }) => [at.path, at.text, String(at.nth), text]);
  return ['by hand', ...cited, to?.path ?? '', to?.heading ?? ''];
}

/** The id of the proposal that carries it out. */
export function idOfChange(change: HandChange): string {
  return fingerprint(KINDS[change.action][0], ...identityOf(change));
}

/**
 * Finds the cited lines again. A file that is moved or archived may have changed since; one that is deleted must not
 * have.
 */
function linesOf(desk: Desk, cited: Citation, { action }: HandChange): Stretch | undefined {
  const { layout } = desk.situation;
  const isKept = action === 'move' || (action === 'finish' && Boolean(layout.archive ?? layout.archiveFor));
  return cited.isFile && isKept ? desk.page(cited.path)?.whole() : locate(desk, cited);
}

function draftOf(desk: Desk, change: HandChange, context: RuleContext): Draft | undefined {
  const { action, title, reason, to } = change;
  const edits = change.edits.flatMap(({ at: cited, text }) => {
    const at = linesOf(desk, cited, change);
    const plain = at && text && unmask(sourceOf(at), shownOf(at), text);
    return at && typeof plain === 'string' ? { at, text: plain } : [];
  });
  if (edits.length < change.edits.length) return undefined;
  const [kind, counted] = KINDS[action];
  const operations = operationsOf(desk, action, edits, to);
  // A note's line in the index goes with it.
  const pointers = operations.flatMap((each) =>
    each.op === 'edit' && !edits.some(({ at }) => at.page.path === each.path)
      ? desk.tree.quote(each.path, { start: each.start, end: each.end })
      : [],
  );
  const gone = action === 'move' ? [] : edits.flatMap(({ at }) => statementsIn(at).map(({ text }) => text));
  return {
    ...{ kind, title, reason, identity: identityOf(change), risk: 'review' },
    sources: [...edits.map(({ at }) => ({ ...quoteOf(at), line: at.line, endLine: at.endLine })), ...pointers],
    operations,
    instructions: instructionsAmong({ edits }),
    found: { byHand: { wholeFiles: edits.flatMap(({ at }) => (at.isFile ? at.page.path : [])) } },
    // Remembered so that the removed text is not added again from a journal that says the same.
    remember: context.layout.archive?.remember?.(gone, context),
    tally: edits.map(({ at }) => ({ group: at.page.file.store, action: counted, count: 1 })),
  };
}

/** The person's own changes whose lines are still there. */
export function handDrafts(audit: Audited, changes: Record<string, HandChange>, context: RuleContext): Draft[] {
  return Object.values(changes).flatMap((change) => draftOf(deskOf(audit), change, context) ?? []);
}
