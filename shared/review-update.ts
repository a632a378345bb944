import type { Plan } from './plan';
import type { Review } from './review';

/** Stands for the items from `start` to before `end` of the list that the receiver has. */
type Unchanged = [start: number, end: number];

type LongList = 'proposals' | 'contradictions' | 'findings';
type PlanUpdate = Omit<Plan, LongList> & { [List in LongList]: (Plan[List][number] | Unchanged)[] };

/** A review, less what its receiver has from an earlier one. A whole review is one too. */
export interface ReviewUpdate extends Omit<Review, 'plan'> {
  /** Absent when it is the same. */
  plan?: PlanUpdate;
}

function listUpdate<Item extends object>(before: Item[], after: Item[]): (Item | Unchanged)[] {
  const places = new Map(before.map((item, at) => [JSON.stringify(item), at]));
  const update: (Item | Unchanged)[] = [];
  let run: Unchanged | undefined;
  for (const item of after) {
    const at = places.get(JSON.stringify(item));
    if (at !== undefined && run?.[1] === at) run[1]++;
    else {
      run = at === undefined ? undefined : [at, at + 1];
      update.push(run ?? item);
    }
  }
  return update;
}

/** What is unchanged stays the same object, so that nothing which shows it is drawn again. */
function updatedList<Item extends object>(before: Item[], update: (Item | Unchanged)[]): Item[] {
  const after = update.flatMap((each) => (Array.isArray(each) ? before.slice(...each) : each));
  return after.length === before.length && after.every((item, at) => item === before[at]) ? before : after;
}

export function updateBetween(before: Plan, { plan, ...rest }: Review): ReviewUpdate {
  if (plan === before) return rest;
  return {
    ...rest,
    plan: {
      ...plan,
      proposals: listUpdate(before.proposals, plan.proposals),
      contradictions: listUpdate(before.contradictions, plan.contradictions),
      findings: listUpdate(before.findings, plan.findings),
    },
  };
}

export function withUpdate(before: Plan, { plan, ...rest }: ReviewUpdate): Review {
  if (!plan) return { ...rest, plan: before };
  return {
    ...rest,
    plan: {
      ...plan,
      proposals: updatedList(before.proposals, plan.proposals),
      contradictions: updatedList(before.contradictions, plan.contradictions),
      findings: updatedList(before.findings, plan.findings),
    },
  };
}
