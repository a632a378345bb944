import { shorten } from '@shared/wording';
import { plainText } from '../../documents/inline';
import type { DurableFact } from '../../judgement/types';
import type { Rule } from '../../rules/types';
import type { Tree } from '../../tree/tree';
import { placer } from './placement';
import { indexOf, isSound } from './places';
import { distilledNotes, pendingFacts, wordingsOf } from './window';

/** Copies what will last from the journals into MEMORY.md. */
export const add: Rule = {
  name: 'add',
  *propose(context) {
    const { tree, disk } = context;
    const index = indexOf(tree);
    if (tree.has(index) && !isSound(tree, index)) return;
    const place = placer(context);
    for (const fact of pendingFacts(context)) {
      const append = place(fact, withLinksFrom(disk, index, fact));
      const where = `${append.section ? `under “${append.section}” in` : 'at the end of'} ${tree.has(index) ? index : `a new ${index}`}`;
      yield {
        kind: 'add',
        identity: [fact.text],
        title: `Add “${shorten(plainText(fact.text))}”`,
        reason: `${fact.why} Long-term memory does not say it yet, so it goes ${where}.`,
        risk: 'review',
        sources: fact.entries.map(({ file, statement }) => disk.quote(file.path, statement)),
        operations: [append],
        remember: distilledNotes(wordingsOf(fact), context),
        tally: [{ group: 'memory', action: 'added', count: 1 }],
      };
    }
  },
};

/** The fact's words, with links that lead from the index to where they led from the journal. */
function withLinksFrom(disk: Tree, index: string, { text, entries: [entry] }: DurableFact): string {
  if (!entry) return text;
  const from = entry.file.path;
  return entry.statement.links.reduce((words, link) => {
    const written = disk.text(from).slice(link.whole.start, link.whole.end);
    return words.replace(written, () =>
      disk.links.isDead(from, link) ? link.label || link.target : disk.links.carry(from, link.whole, index),
    );
  }, text);
}
