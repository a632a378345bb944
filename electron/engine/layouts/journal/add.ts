import { count, shorten } from '@shared/wording';
import { plainText } from '../../documents/inline';
import type { DurableFact } from '../../judgement/types';
import { TARGET_IN_WORDS, targetOf } from '../../rules/room';
import type { Check, Rule, RuleContext } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { lengthOf, limitOf } from './allowance';
import { placer } from './placement';
import { indexOf, isSound } from './places';
import { distilledNotes, pendingFacts, wordingsOf } from './window';

const MOST_A_DAY = 10;
/** The most that a bullet, its line breaks and a new heading add to a fact's words. */
const MARKUP = 24;
/** The note by which a move says that it has made room in a file. */
export const roomNote = (path: string): string => `room:${path}`;

/** The best pending facts, up to the daily limit. Each has the note that records it as one of today's additions. */
function dueFacts(context: RuleContext): { fact: DurableFact; slot: string }[] {
  const slots = Array.from({ length: MOST_A_DAY }, (_, at) => `added:${at}`).filter(
    (slot) => context.recall(slot) !== context.today,
  );
  const facts = pendingFacts(context).filter(({ text }) => !context.wasRejected({ kind: 'add', identity: [text] }));
  return slots.flatMap((slot, at) => (facts[at] ? { fact: facts[at], slot } : []));
}

/** The characters that today's additions need in MEMORY.md. */
export function roomNeeded(context: RuleContext): number {
  return dueFacts(context).reduce((sum, { fact }) => sum + fact.text.length + MARKUP, 0);
}

function roomIn(tree: Tree, context: RuleContext): number {
  return targetOf(limitOf(tree, context, indexOf(tree))) - lengthOf(tree, indexOf(tree));
}

/** Copies what will last from the journals into MEMORY.md, as far as there is room. */
export const add: Rule = {
  name: 'add',
  *propose(context) {
    const { tree, disk } = context;
    const index = indexOf(tree);
    if (tree.has(index) && !isSound(tree, index)) return;
    const place = placer(context);
    let room = roomIn(tree, context);
    for (const { fact, slot } of dueFacts(context)) {
      room -= fact.text.length + MARKUP;
      if (room < 0) return;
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
        requires: context.rememberedBy(roomNote(index)),
        remember: { ...distilledNotes(wordingsOf(fact), context), [slot]: context.today },
        tally: [{ group: 'memory', action: 'added', count: 1 }],
      };
    }
  },
};

export const waitingForRoom: Check = function* (context) {
  const { tree } = context;
  const waiting = dueFacts(context).length;
  if (waiting === 0 || roomIn(tree, context) >= roomNeeded(context)) return;
  const message = `${count(waiting, 'fact')} from the journals cannot be added, since nothing is added past ${TARGET_IN_WORDS}. Make room on the Budget screen.`;
  yield { kind: 'over-budget', path: indexOf(tree), line: 1, message };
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
