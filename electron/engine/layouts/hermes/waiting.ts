import type { Understanding } from '@shared/review';
import { count, shorten } from '@shared/wording';
import { unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import type { WaitingWrite } from '../../contract/limits';
import { Lines } from '../../documents/lines';
import { entriesIn } from '../../formats/entries/form';
import type { Check, RuleContext, Situation } from '../../contract/types';
import { compose } from '../../tree/compose';
import type { Tree } from '../../tree/tree';
import { FILES } from './files';

/** The search text of the first step that would not match exactly one entry. Hermes counts identical entries as one. */
function missOf({ path, steps }: WaitingWrite, tree: Tree): string | undefined {
  let all = entriesIn(tree.text(path));
  for (const { picks, writes } of steps) {
    const picked = picks === undefined ? [] : unique(all.filter((entry) => entry.includes(picks)));
    if (picks !== undefined && picked.length !== 1) return picks;
    all = [...all.filter((entry) => entry !== picked[0]), ...(writes === undefined ? [] : [writes])];
  }
  return undefined;
}

function strandedBy(before: Tree, after: Tree, { configured }: Situation): { path: string; picks: string }[] {
  return (configured?.waiting ?? []).flatMap((write) => {
    const picks = missOf(write, after);
    return picks !== undefined && missOf(write, before) === undefined ? { path: write.path, picks } : [];
  });
}

function warningOf(picks: string, context: RuleContext): string {
  return `A write that waits for your approval in Hermes looks for the one entry with “${shorten(context.mask(picks))}”, and would no longer find it. Approve or reject that write first.`;
}

/** Adds a warning to a draft that would make one of Hermes' waiting writes fail, and keeps it out of "approve all". */
export function withWarning(draft: Draft, context: RuleContext): Draft {
  const { tree, configured } = context;
  if (!configured?.waiting.length) return draft;
  const [stranded] = strandedBy(tree, compose(tree, [{ id: 'trial', operations: draft.operations }]), context);
  if (!stranded) return draft;
  const reason = `${draft.reason} ${warningOf(stranded.picks, context)}`;
  return { ...draft, reason, risk: 'review', ...(!draft.answers && { found: { ...draft.found, sure: false } }) };
}

/** Reports the waiting writes that would fail, also through a person's own edit or several changes together. */
export const strandedWrites: Check = function* (context) {
  const { disk, tree } = context;
  for (const { path, picks } of strandedBy(disk, tree, context)) {
    const line = new Lines(disk.text(path)).lineAt(Math.max(0, disk.text(path).indexOf(picks)));
    yield { kind: 'waiting-write', path, line, message: warningOf(picks, context) };
  }
};

export function understood(_disk: Tree, { configured }: Situation): Understanding[] {
  const items = FILES.flatMap((path) => {
    const writes = configured?.waiting.filter((write) => write.path === path) ?? [];
    return writes.length ? `${count(writes.length, 'write')} to ${path}` : [];
  });
  return items.length ? [{ label: 'Waiting for your approval in Hermes', items }] : [];
}
