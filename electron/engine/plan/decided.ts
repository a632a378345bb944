import type { Decisions } from '@shared/decisions';
import { handDrafts } from '../by-hand/drafts';
import type { Rule } from '../contract/types';
import { offered } from '../reader/proposals';
import type { Operation } from '../tree/operations';
import { Reservations } from '../tree/reservations';
import type { Audit } from './audit';

/** The person's changes and answers, and what the reader found. All are worked out on the root as it is on disk. */
export function decided(audit: Audit, { answers, verdicts, byHand = {} }: Decisions): Rule {
  const { contradictions, reading } = audit;
  return {
    name: 'answers',
    *propose(context) {
      const reservations = new Reservations(context.tree);
      const written: Operation[] = [];
      for (const draft of handDrafts(audit, byHand, context)) {
        const isFree = reservations.reserve(draft.operations);
        if (isFree) written.push(...draft.operations);
        yield isFree
          ? draft
          : {
              ...draft,
              operations: [],
              blocked: 'You have queued another change of these lines. Take that one back first.',
            };
      }
      for (const contradiction of contradictions) {
        const answer = answers[contradiction.row.id];
        const draft = answer && contradiction.correction(answer, context);
        if (!draft) continue;
        const blocked = 'Another answer changes the same words. Apply that one, and this row is asked again.';
        const isFree = reservations.reserve(draft.operations);
        if (isFree) written.push(...draft.operations);
        yield isFree ? draft : { ...draft, operations: [], blocked, unworded: undefined };
      }
      yield* offered(reading.offers, verdicts, written, context);
    },
  };
}
