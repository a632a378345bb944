import type { Results } from '@shared/api';
import { errorInfo } from '@shared/errors';
import type { Plan } from '@shared/plan';
import { useEffect, useState } from 'react';
import { call } from '../../state/bridge';
import type { Loaded } from '../../state/useCall';

const MOST_KEPT = 16;

type Reply = Loaded<Results['proposalResult']>;

interface Fetch {
  /** A diff follows rejections and answers, as the plan does, so it is good for one plan. */
  plan: Plan;
  done: Promise<Reply>;
  reply?: Reply;
}

const fetches = new Map<string, Fetch>();

function fetchDiff(plan: Plan, id: string, reveal: boolean): Fetch {
  const key = `${id}:${reveal}`;
  const known = fetches.get(key);
  if (known?.plan === plan) return known;
  const fetch: Fetch = {
    plan,
    done: call('proposalResult', { root: plan.root, id, reveal }).then(
      (value) => (fetch.reply = { value }),
      (error: unknown) => {
        // The next look tries again.
        if (fetches.get(key) === fetch) fetches.delete(key);
        return { error: errorInfo(error).message };
      },
    ),
  };
  fetches.delete(key);
  fetches.set(key, fetch);
  for (const old of [...fetches.keys()].slice(0, -MOST_KEPT)) fetches.delete(old);
  return fetch;
}

export function prefetchDiff(plan: Plan, id: string): Promise<Reply> {
  return fetchDiff(plan, id, false).done;
}

/** A proposal's diff, at once when it was prefetched. */
export function useProposalDiff(plan: Plan, id: string, reveal: boolean): Reply {
  const key = `${id}:${reveal}`;
  const [reply, setReply] = useState<Reply & { key: string }>();
  useEffect(() => {
    let wanted = true;
    void fetchDiff(plan, id, reveal).done.then((loaded) => wanted && setReply({ ...loaded, key }));
    return () => {
      wanted = false;
    };
  }, [plan, id, reveal, key]);
  if (reply?.key === key) return reply;
  const known = fetches.get(key);
  return (known?.plan === plan && known.reply) || {};
}
