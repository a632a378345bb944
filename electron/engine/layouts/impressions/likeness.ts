import { addTo, groupBy } from '../../collections';
import type { Statement } from '../../documents/types';
import { totalWeight } from '../../text/tokens';
import { type DuplicateGroup, opponentsIn } from '../../judgement/types';
import { LIKE_MEANING } from '../../text/similarity';
import type { RuleContext } from '../../contract/types';
import { elaborates, type Gist, GistIndex, gistOf } from './gist';
import type { Impression } from './impression';
import { SHARED_WORDS } from './thresholds';

export interface Cluster {
  /** Its wording covers that of every member. */
  fullest: Impression;
  gist: Gist;
  members: Impression[];
}

/** The judged duplicates, by their statements as they are now. */
export function duplicatesIn({ judgement, tree }: RuleContext): Map<Statement, DuplicateGroup> {
  const groups = new Map<Statement, DuplicateGroup>();
  for (const group of judgement.duplicates) {
    for (const entry of group.entries) {
      const now = tree.follow(entry);
      if (now) groups.set(now.statement, group);
    }
  }
  return groups;
}

/** Sorts one person's impressions into like ones. Each is held against the fullest, so no chain of near misses forms. */
export function createClusterer(context: RuleContext): (impressions: Impression[]) => Cluster[] {
  const { judgement } = context;
  const duplicates = duplicatesIn(context);
  const share = context.threshold(SHARED_WORDS) / 100;
  const rivals = new Map<string, string[]>();
  for (const [a, b] of judgement.contradictions.flatMap(opponentsIn)) addTo(rivals, a.statement.text, b.statement.text);

  const takes = (host: Cluster, guest: Cluster): boolean => {
    const [a, b] = [host.fullest.statement.text, guest.fullest.statement.text];
    if (host.gist.plain === guest.gist.plain) return true;
    return (
      elaborates(host.gist, guest.gist, share) &&
      !rivals.get(a)?.includes(b) &&
      judgement.similarity(a, b) >= LIKE_MEANING
    );
  };

  return (impressions) => {
    const singles = impressions
      .map((each) => ({ fullest: each, gist: gistOf(each.statement, each.person.name) }))
      .sort(fullestFirst);
    const index = new GistIndex<Cluster>();
    const clusters: Cluster[] = [];
    for (const group of groupBy(singles, ({ fullest }) => duplicates.get(fullest.statement) ?? fullest).values()) {
      const [first] = group;
      if (!first) continue;
      const cluster = { ...first, members: group.map(({ fullest }) => fullest) };
      const host = index.candidates(cluster.gist).find((each) => takes(each, cluster));
      if (host) for (const member of cluster.members) host.members.push(member);
      else {
        index.add(cluster);
        clusters.push(cluster);
      }
    }
    return clusters.filter(({ members }) => members.length > 1);
  };
}

/** Sorts the most detailed first. Among equals, a habit comes before a single event, and then the shorter text. */
function fullestFirst(a: Omit<Cluster, 'members'>, b: Omit<Cluster, 'members'>): number {
  return (
    totalWeight(b.gist.terms) - totalWeight(a.gist.terms) ||
    Number(a.gist.isEvent) - Number(b.gist.isEvent) ||
    a.gist.plain.length - b.gist.plain.length
  );
}
