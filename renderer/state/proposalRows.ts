import type { Proposal, ProposalKind } from '@shared/plan';
import type { Review } from '@shared/review';
import { FileText } from 'lucide-react';
import type { Grouping, ProposalFilter } from './navigation';
import { statusOf, takesVerdict } from './selectors';
import { formatNumber } from '../ui/format';
import { shownPath } from '../ui/shownPath';
import { groupByKind, KINDS, type ProposalGroup } from '../ui/proposalKinds';

/** Fewer than this are as quick to read one by one. */
const SMALLEST_BUNDLE = 5;

interface RowBase {
  key: string;
  group: ProposalGroup;
  /** What the row stands for. */
  proposals: Proposal[];
}

export type HeadingRow = RowBase & { type: 'heading' };
export type BundleRow = RowBase & { type: 'bundle'; title: string; open: boolean };
export type ProposalRow = RowBase & { type: 'proposal'; proposal: Proposal; bundle?: string };
/** A row that can be in focus. */
export type Stop = BundleRow | ProposalRow;
export type Row = HeadingRow | Stop;

const searchTexts = new WeakMap<Proposal, string>();

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

function searchTextOf(proposal: Proposal): string {
  const { kind, title, reason, files, sources } = proposal;
  const text =
    searchTexts.get(proposal) ??
    folded([KINDS[kind].label, title, reason, ...files, ...sources.map((quote) => quote.text)].join('\n'));
  searchTexts.set(proposal, text);
  return text;
}

export function withText(proposals: Proposal[], text: string): Proposal[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return proposals;
  return proposals.filter((proposal) => words.every((word) => searchTextOf(proposal).includes(word)));
}

export function withStatus(proposals: Proposal[], status: ProposalFilter['status'], review: Review): Proposal[] {
  return status === 'all' ? proposals : proposals.filter((proposal) => statusOf(proposal, review) === status);
}

export function matching(review: Review, { text, status }: ProposalFilter): Proposal[] {
  return withStatus(withText(review.plan.proposals, text), status, review);
}

/** A proposal that touches several files is listed once, under the first. */
export function grouped(proposals: Proposal[], grouping: Grouping): ProposalGroup[] {
  if (grouping === 'kind') return groupByKind(proposals);
  const byFile = new Map<string, ProposalGroup>();
  for (const proposal of groupByKind(proposals).flatMap((group) => group.proposals)) {
    const label = shownPath(proposal.files[0] ?? 'No file');
    const group = byFile.get(label) ?? { label, icon: FileText, proposals: [] };
    group.proposals.push(proposal);
    byFile.set(label, group);
  }
  return [...byFile.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
}

type BundleKind = ProposalKind | 'arguable';

function isLowStakes(proposal: Proposal): boolean {
  return takesVerdict(proposal) && proposal.sure !== false && (proposal.risk === 'safe' || proposal.kind === 'decay');
}

function bundlesOf({ proposals }: ProposalGroup): Map<BundleKind, Proposal[]> {
  const byKind = new Map<BundleKind, Proposal[]>();
  for (const proposal of proposals.filter(isLowStakes)) {
    const members = byKind.get(proposal.kind) ?? [];
    members.push(proposal);
    byKind.set(proposal.kind, members);
  }
  const bundles = new Map([...byKind].filter(([, members]) => members.length >= SMALLEST_BUNDLE));
  const arguable = proposals.filter(({ sure }) => sure === false);
  return arguable.length > 0 ? bundles.set('arguable', arguable) : bundles;
}

/** For each bundled proposal, the first member of its bundle. */
export function bundleLeaders(groups: ProposalGroup[]): Map<string | null, string | undefined> {
  const bundles = groups.flatMap((group) => [...bundlesOf(group).values()]);
  return new Map(bundles.flatMap((members) => members.map(({ id }) => [id, members[0]?.id] as const)));
}

/** A bundle is open when it was expanded, or when it holds the proposal in focus. */
export function rowsOf(groups: ProposalGroup[], expanded: ReadonlySet<string>, focused: string | null): Row[] {
  return groups.flatMap((group): Row[] => {
    const rowOf = (proposal: Proposal, bundle?: string): Row => {
      return { type: 'proposal', key: proposal.id, group, proposals: [proposal], proposal, bundle };
    };
    const bundles = bundlesOf(group);
    const bundled = new Set([...bundles.values()].flat());
    const alone = group.proposals.filter((proposal) => !bundled.has(proposal));
    return [
      { type: 'heading', key: `heading:${group.label}`, group, proposals: group.proposals },
      ...alone.map((proposal) => rowOf(proposal)),
      ...[...bundles].flatMap(([kind, proposals]): Row[] => {
        const key = `bundle:${kind}:${encodeURIComponent(group.label)}`;
        const open = expanded.has(key) || proposals.some(({ id }) => id === focused);
        const title =
          kind === 'arguable'
            ? `${proposals.every(({ foundBy }) => foundBy) ? 'Arguable: ' : ''}${formatNumber(proposals.length)} to judge one by one`
            : `${KINDS[kind].label}: ${formatNumber(proposals.length)} small changes`;
        const members = open ? proposals.map((proposal) => rowOf(proposal, key)) : [];
        return [{ type: 'bundle', key, group, proposals, title, open }, ...members];
      }),
    ];
  });
}

export function waitingAmong(proposals: Proposal[], review: Review): Proposal[] {
  return proposals.filter((proposal) => statusOf(proposal, review) === 'waiting');
}

/** The next row that still needs a decision, going round the end. An open bundle is read member by member. */
export function nextWaiting(stops: Stop[], from: Stop, isWaiting: (proposal: Proposal) => boolean): Stop | undefined {
  const position = stops.indexOf(from);
  return [...stops.slice(position + 1), ...stops.slice(0, position + 1)].find(
    (stop) => !(stop.type === 'bundle' && stop.open) && stop.proposals.some(isWaiting),
  );
}
