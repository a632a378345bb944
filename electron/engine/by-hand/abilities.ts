import { MEMORY_ACTIONS } from '@shared/by-hand';
import type { Abilities } from '@shared/calls/memory';
import type { Place } from '@shared/plan';
import type { Desk } from '../desk/desk';
import { isSelf } from '../tree/common-names';

function abilitiesAt(desk: Desk, { path, line }: Place): Abilities {
  const name = desk.tree.shownPath(path);
  const { file } = desk.page(path) ?? {};
  const readOnly = desk.tree.files.get(path)?.disk?.readOnly;
  if (desk.tree.document(path).conflict)
    return { actions: [], limit: `${name} holds an unfinished merge, which only you can join.` };
  if (!file) return { actions: [], limit: `${name} is not part of this agent’s memory.` };
  if (readOnly) return { actions: [], limit: `${name}: ${readOnly}` };
  if (file.role === 'identity' && isSelf(path))
    return { actions: [], limit: `${name} says who the agent is, so Winnow never changes it.` };
  if (line === 0 && (file.role !== 'store' || file.isGenerated))
    return { actions: ['edit'], limit: `The agent needs ${name} where it is. Choose lines to remove or move them.` };
  if (file.role === 'journal')
    return { actions: ['edit', 'remove'], limit: `${name} is the record of a day, so its lines stay with it.` };
  if (file.isGenerated)
    return {
      actions: ['edit', 'remove', 'finish'],
      limit: `The agent writes ${name} itself, so each change becomes a note to it.`,
    };
  if (file.retired && file.role === 'store')
    return { actions: ['edit', 'remove', 'move'], limit: `${name} is archived already.` };
  return { actions: [...MEMORY_ACTIONS] };
}

/** What the person can do with all of these places at once. */
export function abilitiesOf(desk: Desk, places: Place[]): Abilities {
  const all = places.map((place) => abilitiesAt(desk, place));
  const actions = MEMORY_ACTIONS.filter((action) => all.every((each) => each.actions.includes(action)));
  return { actions, limit: all.toSorted((a, b) => a.actions.length - b.actions.length)[0]?.limit };
}
