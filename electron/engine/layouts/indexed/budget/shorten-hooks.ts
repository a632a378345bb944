import { shorten } from '@shared/wording';
import { closesItsMarks } from '../../../documents/inline';
import { DemotionChoices } from '../../../rules/demotion-choices';
import { replaceSpan } from '../../../rules/edits';
import { offer } from '../../../rules/stand-ins';
import type { Rule } from '../../../contract/types';
import { indexOf, isTopic } from '../files';
import { HOOK_LENGTH, isListing, pointersIn } from '../pointers';
import { CUT_NOTE, isOver, limitsInWords, minus, sizeOf, toCut } from './limits';

const CLAUSE_END = /[.;] |[。；]| [—–] /;

/** While the index is too long, the longest hooks go into their own files and leave their opening behind. */
export const shortenHooks: Rule = {
  name: 'shorten-hooks',
  *propose(context) {
    const { tree } = context;
    const index = indexOf(tree);
    const most = context.threshold(HOOK_LENGTH);
    // Shorter hooks save no line.
    let excess = { ...toCut(context), lines: -Infinity };
    const choices = new DemotionChoices(context, index);
    const long = pointersIn(tree, index).filter(
      ({ hook, statement }) => hook.length > most && choices.of({ statements: [statement] }) === null,
    );
    for (const { statement, target, hook } of long.sort((a, b) => b.hook.length - a.hook.length)) {
      if (!isOver(excess)) return;
      if (target === null || !isTopic(tree, target) || isListing(tree, target)) continue;
      if (context.isPinned(index, statement) || context.holdsSecret(hook)) continue;
      // A second pointer on the line is how the agent finds that note.
      if (
        statement.links.some((link) => link.kind !== 'path' && (tree.links.resolve(index, link) ?? target) !== target)
      )
        continue;
      const opening = shorten(hook.split(CLAUSE_END)[0] ?? '', most);
      if (!isWellFormed(opening)) continue;
      const span = { start: statement.end - hook.length, end: statement.end };
      const text = `- ${tree.links.carry(index, span, target)}`;
      const stands = yield* offer(context, {
        kind: 'demote',
        identity: [index, statement.key],
        title: `Move the detail of a long pointer into ${target}`,
        reason: `${limitsInWords(context)}. The whole hook goes into its file, and the index keeps “${opening}”.`,
        risk: 'review',
        sources: [tree.quote(index, statement)],
        operations: [
          replaceSpan(index, span, opening),
          ...(tree.text(target).includes(hook) ? [] : [{ op: 'append', path: target, text } as const]),
        ],
        remember: { [CUT_NOTE]: context.today },
        tally: [{ group: 'index', action: 'moved', count: 1 }],
      });
      if (stands) excess = minus(excess, minus(sizeOf(hook), sizeOf(opening)));
    }
  },
};

/** It was not cut inside a link, code or emphasis. */
function isWellFormed(opening: string): boolean {
  return !opening.includes('[') && closesItsMarks(opening);
}
