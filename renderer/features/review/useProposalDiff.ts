import { errorInfo } from '@shared/errors';
import type { FileDiff } from '@shared/plan';
import type { Outcome, Review } from '@shared/review';
import { useEffect, useState } from 'react';
import { call } from '../../state/bridge';
import type { Loaded } from '../../state/useCall';

const MOST_KEPT = 16;

interface Fetch {
  /** A diff follows the other decisions, so it is good for one outcome. */
  outcome: Outcome;
  done: Promise<Loaded<FileDiff[]>>;
  reply?: Loaded<FileDiff[]>;
}

const fetches = new Map<string, Fetch>();

function fetchDiff(root: string, outcome: Outcome, id: string): Fetch {
  const known = fetches.get(id);
  if (known?.outcome === outcome) return known;
  const fetch: Fetch = {
    outcome,
    done: call('proposalDiff', { root, id }).then(
      (value) => (fetch.reply = { value }),
      (error: unknown) => ({ error: errorInfo(error).message }),
    ),
  };
  fetches.delete(id);
  fetches.set(id, fetch);
  for (const old of [...fetches.keys()].slice(0, -MOST_KEPT)) fetches.delete(old);
  return fetch;
}

export function prefetchDiff({ plan, outcome }: Review, id: string): void {
  fetchDiff(plan.root, outcome, id);
}

/** A proposal's masked diff, at once when it was prefetched. */
export function useProposalDiff({ plan: { root }, outcome }: Review, id: string): Loaded<FileDiff[]> {
  const [reply, setReply] = useState<Loaded<FileDiff[]> & { id: string }>();
  useEffect(() => {
    let wanted = true;
    void fetchDiff(root, outcome, id).done.then((loaded) => wanted && setReply({ ...loaded, id }));
    return () => {
      wanted = false;
    };
  }, [root, outcome, id]);
  if (reply?.id === id) return reply;
  const known = fetches.get(id);
  return (known?.outcome === outcome && known.reply) || {};
}
