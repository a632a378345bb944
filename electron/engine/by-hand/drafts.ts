import type { HandChange } from '@shared/by-hand';
import { fingerprint } from '../fingerprint';
import type { Audit } from '../plan/audit';
import { operationsOf } from '../reader/changes';
import { locate } from '../reader/citations';
import { Desk, quoteOf, shownOf, sourceOf } from '../reader/desk';
import { instructionsAmong } from '../reader/proposals';
import type { Draft } from '../rules/types';
import { unmask } from '../secrets/unmask';

function identityOf({ edits }: HandChange): string[] {
  return ['by hand', ...edits.flatMap(({ at, text }) => [at.path, at.text, String(at.nth), text])];
}

/** The id of the proposal that carries it out. */
export function idOfChange(change: HandChange): string {
  return fingerprint('correct', ...identityOf(change));
}

function draftOf(desk: Desk, change: HandChange): Draft | undefined {
  const edits = change.edits.flatMap(({ at: cited, text }) => {
    const at = locate(desk, cited);
    const plain = at && text && unmask(sourceOf(at), shownOf(at), text);
    return at && typeof plain === 'string' ? { at, text: plain } : [];
  });
  const [first] = edits;
  if (!first || edits.length < change.edits.length) return undefined;
  return {
    ...{ kind: 'correct', identity: identityOf(change), title: change.title, reason: change.reason, risk: 'review' },
    sources: edits.map(({ at }) => quoteOf(at)),
    operations: operationsOf(desk, { kind: 'contradiction', places: [first.at], edits }),
    instructions: instructionsAmong({ edits }),
    found: { byHand: true },
    tally: edits.map(({ at }) => ({ group: at.page.file.store, action: 'corrected', count: 1 })),
  };
}

/** The person's own changes whose lines are still there. */
export function handDrafts({ situation, ledger, mask }: Audit, changes: Record<string, HandChange>): Draft[] {
  const desk = new Desk(situation, ledger, mask, []);
  return Object.values(changes).flatMap((change) => draftOf(desk, change) ?? []);
}
