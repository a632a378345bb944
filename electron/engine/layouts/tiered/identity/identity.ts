import type { Understanding } from '@shared/review';
import type { Statement } from '../../../documents/types';
import type { Check } from '../../../contract/types';
import type { Tree } from '../../../tree/tree';
import { spelled } from '../places';
import { deletionRules } from './deletion-rules';
import { DEFAULT_VALUES, readSoul, type Soul } from './soul';

export function soulOf(tree: Tree): Soul {
  const path = spelled(tree, 'SOUL.md');
  return readSoul(tree.document(path), tree.text(path));
}

export function deletionRulesOf(tree: Tree): Statement[] {
  return deletionRules(tree.document(spelled(tree, 'RULES.md')));
}

export function understood(disk: Tree): Understanding[] {
  const { values, usesDefaults, policy } = soulOf(disk);
  return [
    { label: usesDefaults ? 'Default values, highest first' : 'Values, highest first', items: values },
    { label: 'Keep always', items: policy.always },
    { label: 'Keep for a while', items: policy['a-while'] },
    { label: 'Forget', items: policy.forget },
    { label: 'Retention and deletion rules', items: deletionRulesOf(disk).map(({ text }) => text) },
  ].filter(({ items }) => items.length > 0);
}

export const defaultValues: Check = function* ({ disk }) {
  if (!soulOf(disk).usesDefaults) return;
  const message = `No ranking of values was found, so the default one is used: ${DEFAULT_VALUES.join(', ')}. To set your own, add a numbered list under a “Values” heading.`;
  yield { kind: 'default-values', path: spelled(disk, 'SOUL.md'), line: 1, message };
};
