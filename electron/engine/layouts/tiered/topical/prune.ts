import { shorten } from '@shared/wording';
import { dayField, textField } from '../../../documents/fields';
import type { Day, Document, Span, Statement } from '../../../documents/types';
import type { Check, Rule, RuleContext } from '../../../contract/types';
import type { Tree } from '../../../tree/tree';
import { ruleAgainstPruning } from '../identity/deletion-rules';
import { addDuration, findDuration } from '../identity/duration';
import { deletionRulesOf } from '../identity/identity';
import { CATEGORY, isNote, type Store, STORES } from '../places';
import { titleOf } from '../writing';
import { canLeave, liveEntries, type StoreEntry } from './entries';

const PRUNED_STORES: Store[] = ['lessons', 'preferences', 'people', 'analysis'];
const PERMANENT = /^(?:permanent(?:ly)?|forever|indefinite(?:ly)?|always|never|none|永久)$/i;

type Retention =
  | { kind: 'permanent' }
  | { kind: 'unknown' | 'undated'; written: string }
  | { kind: 'limited'; written: string; created: Day; lastDay: Day };

export function retentionOf(document: Document): Retention {
  const written = textField(document, 'retention');
  if (written === undefined || PERMANENT.test(written)) return { kind: 'permanent' };
  const duration = findDuration(written);
  if (duration?.written !== written) return { kind: 'unknown', written };
  const created = dayField(document, 'created');
  return created
    ? { kind: 'limited', written, created, lastDay: addDuration(created, duration) }
    : { kind: 'undated', written };
}

interface Expired {
  entry: StoreEntry;
  retention: Retention & { kind: 'limited' };
  /** The line of RULES.md that keeps it. */
  keptBy?: Statement;
}

/** A folder has expired only when every note in it has. */
function expiredEntries(tree: Tree, today: Day): Expired[] {
  const rules = deletionRulesOf(tree);
  const isOver = (retention: Retention): boolean => retention.kind === 'limited' && retention.lastDay < today;
  return PRUNED_STORES.flatMap((store) => liveEntries(tree, store)).flatMap((entry) => {
    const retention = retentionOf(entry.document);
    const notes = entry.files.filter(isNote);
    if (retention.kind !== 'limited' || !notes.every((path) => isOver(retentionOf(tree.document(path))))) return [];
    const words = [entry.store, CATEGORY[entry.store], entry.path, ...notes.map((path) => tree.text(path))].join(' ');
    return [{ entry, retention, keptBy: ruleAgainstPruning(rules, { words, created: retention.created }, today) }];
  });
}

/** Deletes entries whose own retention has run out, unless RULES.md or a pin keeps them. */
export const prune: Rule = {
  name: 'prune',
  stage: 'topical',
  *propose(context) {
    const { tree, today } = context;
    for (const { entry, retention, keptBy } of expiredEntries(tree, today)) {
      if (keptBy || isPinned(context, entry) || !canLeave(tree, entry)) continue;
      yield {
        kind: 'prune',
        identity: [tree.originPath(entry.main), tree.originHash(entry.path)],
        title: `Prune “${titleOf(context, entry.main)}”`,
        reason: `It was created on ${retention.created} with a retention of ${retention.written}, which ran out on ${retention.lastDay}. No rule in RULES.md was found to keep it.`,
        risk: 'review',
        sources: [tree.quote(entry.main, retentionLine(entry.document)), tree.quote(entry.main)],
        operations: [{ op: 'delete', path: entry.path }],
        tally: [{ group: entry.store, action: 'pruned', count: 1 }],
      };
    }
  },
};

export const retentionFindings: Check = function* (context) {
  const { disk, today } = context;
  const at = ({ main, document }: StoreEntry): { kind: 'retention'; path: string; line: number } => ({
    kind: 'retention',
    path: main,
    line: disk.quote(main, retentionLine(document)).line,
  });
  for (const entry of STORES.flatMap((store) => liveEntries(disk, store))) {
    const retention = retentionOf(entry.document);
    if (retention.kind === 'unknown') {
      yield {
        ...at(entry),
        message: `The retention “${retention.written}” is not understood, so the entry is kept. Write a period such as 30d, 6m or 1y, or “permanent”.`,
      };
    } else if (retention.kind === 'undated') {
      yield {
        ...at(entry),
        message: `The retention of ${retention.written} has no date to count from, so the entry is kept. Add “created: YYYY-MM-DD”.`,
      };
    }
  }
  for (const { entry, retention, keptBy } of expiredEntries(disk, today)) {
    if (!keptBy || isPinned({ ...context, tree: disk }, entry)) continue;
    const rule = context.holdsSecret(keptBy.text) ? `line ${keptBy.line}` : `“${shorten(keptBy.text, 160)}”`;
    yield {
      ...at(entry),
      message: `Its retention ran out on ${retention.lastDay}, but RULES.md keeps it: ${rule} Remove the retention to settle this.`,
    };
  }
};

function isPinned(context: RuleContext, { files }: StoreEntry): boolean {
  return files.some((path) => context.isPinned(path));
}

function retentionLine({ frontMatter }: Document): Span | undefined {
  return frontMatter?.fields.get('retention')?.entry;
}
