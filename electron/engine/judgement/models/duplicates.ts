import { findDuplicates, groupOf } from '../duplicates/duplicates';
import {
  differsLittle,
  isDeceptive,
  isNearlyVerbatim,
  likeliest,
  likelyRewordings,
  type Fitted,
  type Lookalike,
} from '../duplicates/lookalikes';
import type { DuplicateGroup } from '../types';
import fitted from './duplicates-forest.json';
import { restatementsIn } from './restatements';
import type { Study } from './study';

/** The part of the veto on merges that no verdict can overrule. */
const PARTICULARS = ['value', 'name', 'opening', 'opposite', 'spelling', 'state', 'bound'];
const MORE_LIKELY_THAN_NOT = 0.5;
/** Entailment from here up is taken as given. */
const SURE = 0.85;
/** Where one statement entails the other, the other must at least hint at it, or it is merely more general. */
const HINTED = 0.08;

/**
 * One statement must follow from the other, and the reverse too unless they differ little. The classifier then
 * overrules the rules on grammar, where the wording differs too much for them to compare it: "only with", "never without".
 */
export function isOpenToModels(lookalike: Lookalike): boolean {
  const { pair, features } = lookalike;
  const { vetoed, entailsMost = 0, entailsLeast = 0, contradictsMost = 0, ownLeast } = features;
  if (entailsMost < SURE || contradictsMost > MORE_LIKELY_THAN_NOT) return false;
  if (isDeceptive(lookalike) || PARTICULARS.some((kind) => features[kind]) || (vetoed && isNearlyVerbatim(pair)))
    return false;
  const mayAddLimit = vetoed && !ownLeast;
  return entailsLeast > MORE_LIKELY_THAN_NOT || (entailsLeast >= HINTED && differsLittle(lookalike) && !mayAddLimit);
}

/** The duplicates of the built-in level, and those that the words and the models together make likely. */
export async function duplicatesIn(study: Study): Promise<DuplicateGroup[]> {
  const restatements = await restatementsIn(study);
  const likely = likeliest(restatements, fitted as Fitted).filter(isOpenToModels);
  const groups = findDuplicates(
    study.readings,
    [...study.byWords, ...restatements.map(({ pair }) => pair)],
    [...likely.map(({ pair }) => pair), ...likelyRewordings(study.readings)],
  );
  const taken = new Set(groups.flatMap(({ entries }) => entries));
  for (const { pair, features } of likely) {
    const group = features.vetoed && !pair.some(({ entry }) => taken.has(entry)) && groupOf(pair, true);
    if (!group) continue;
    groups.push(group);
    for (const entry of group.entries) taken.add(entry);
  }
  return groups;
}
