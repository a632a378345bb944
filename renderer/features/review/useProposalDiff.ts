import type { Results } from '@shared/api';
import { errorInfo } from '@shared/errors';
import type { Outcome, Review } from '@shared/review';
import { useEffect, useState } from 'react';
import { call } from '../../state/bridge';
import type { Loaded } from '../../state/useCall';

const MOST_KEPT = 16;

type Reply = Loaded<Results['proposalResult']>;

interface Fetch {
  /** A diff follows the other decisions, so it is good for one outcome. */
  outcome: Outcome;
  done: Promise<Reply>;
  reply?: Reply;
}

const fetches = new Map<string, Fetch>();

function fetchDiff(root: string, outcome: Outcome, id: string, reveal: boolean): Fetch {
  const key = `${id}:${reveal}`;
  const known = fetches.get(key);
  if (known?.outcome === outcome) return known;
  const fetch: Fetch = {
    outcome,
    done: call('proposalResult', { root, id, reveal }).then(
      (value) => (fetch.reply = { value }),
      (error: unknown) => ({ error: errorInfo(error).message }),
    ),
  };
  fetches.delete(key);
  fetches.set(key, fetch);
  for (const old of [...fetches.keys()].slice(0, -MOST_KEPT)) fetches.delete(old);
  return fetch;
}

export function prefetchDiff({ plan, outcome }: Review, id: string): void {
  fetchDiff(plan.root, outcome, id, false);
}

/** A proposal's diff, at once when it was prefetched. */
export function useProposalDiff({ plan: { root }, outcome }: Review, id: string, reveal: boolean): Reply {
  const key = `${id}:${reveal}`;
  const [reply, setReply] = useState<Reply & { key: string }>();
  useEffect(() => {
    let wanted = true;
    void fetchDiff(root, outcome, id, reveal).done.then((loaded) => wanted && setReply({ ...loaded, key }));
    return () => {
      wanted = false;
    };
  }, [root, outcome, id, reveal, key]);
  if (reply?.key === key) return reply;
  const known = fetches.get(key);
  return (known?.outcome === outcome && known.reply) || {};
}
