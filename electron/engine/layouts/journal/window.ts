import { dayInPath, daysBetween } from '../../documents/dates';
import { fingerprint } from '../../fingerprint';
import type { DurableFact } from '../../judgement/types';
import type { RuleContext, Situation } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { classify } from './places';
import { WINDOW } from './thresholds';

/** The journals of the window; when catching up, also the older ones that bear no mark. */
export function distils(situation: Situation): string[] {
  const { disk, today, options } = situation;
  return disk.paths().filter((path) => {
    const file = classify(disk, path);
    const day = dayInPath(path);
    if (file?.role !== 'journal' || file.retired || !day || !disk.isRead(path)) return false;
    const age = daysBetween(day, today);
    // A journal that is named by the UTC date can be a day ahead of its owner.
    if (age < -1) return false;
    return age <= situation.threshold(WINDOW) || (Boolean(options.catchUp) && !isMarked(disk, path));
  });
}

export function isMarked(tree: Tree, path: string): boolean {
  return /^<!--\s*consolidated\b/im.test(tree.text(path));
}

function noteOf(text: string): string {
  return `distilled:${fingerprint(text)}`;
}

/** What to remember so that these lines are not distilled again. */
export function distilledNotes(texts: string[], { today }: Situation): Record<string, string> {
  return Object.fromEntries(texts.map((text) => [noteOf(text), today]));
}

/** The facts that were never added, moved or pruned. One with a secret stays in its journal. */
export function pendingFacts(context: RuleContext): DurableFact[] {
  return context.judgement.facts.filter(
    (fact) => !context.holdsSecret(fact.text) && !wordingsOf(fact).some((text) => context.recall(noteOf(text))),
  );
}

export function wordingsOf({ text, entries }: DurableFact): string[] {
  // A nested line such as "Port: 4100" is another fact under another parent.
  return [text, ...entries.map(({ statement }) => [...statement.parents, statement.text].join(': '))];
}
