import type { Dreaming } from '../../contract/types';
import { impressionsOf } from './impression';
import { peopleOf } from './people';
import { isBoundary } from './sections';

/** Relationship files are curated, a person's file never goes whole, and a boundary is never forgotten in a dream. */
export const dreaming: Dreaming = {
  protects(context, { path, statement }) {
    const person = peopleOf(context.disk).find((each) => each.path === path);
    const impression = person && impressionsOf(context, person).find((each) => each.statement.key === statement?.key);
    return !impression || impression.isPinned || isBoundary(impression);
  },
};
