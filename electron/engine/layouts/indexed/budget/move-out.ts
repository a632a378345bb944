import { count, shorten } from '@shared/wording';
import { groupBy } from '../../../collections';
import type { Movable } from '../../../contract/files';
import { textField } from '../../../documents/fields';
import { DemotionChoices, CHOSEN_REASON } from '../../../rules/demotion-choices';
import { freePath, frontMatterText, slugOf } from '../../../rules/edits';
import { liftPassages } from '../../../rules/move-passages';
import { choosableIn, passagesIn } from '../../../rules/passages';
import { TARGET_IN_WORDS } from '../../../rules/room';
import { offer, standInFor } from '../../../rules/stand-ins';
import type { Rule, RuleContext } from '../../../contract/types';
import type { Operation } from '../../../tree/operations';
import { stemOf } from '../../../tree/paths';
import { indexOf, typeOf } from '../files';
import { HOOK_LENGTH, isListing, navigationOf, pointersIn, pointerWriter } from '../pointers';
import { CUT_NOTE, eases, isOver, limitsInWords, minus, type Size, sizeOf, toCut } from './limits';

/** Whole lines of the index that can stand in another file. */
interface Piece extends Movable {
  /** The lowest leave first. */
  worth: number;
  /** Set for a piece without a statement. Other pieces take their headings from their statements. */
  headings?: string[];
}

interface Cargo {
  noun: 'note' | 'pointer';
  prefix: string;
  /** Whether a section's pieces stay together, or only as many leave as must. */
  staysTogether: boolean;
  piecesOf(context: RuleContext, index: string, isChosen: boolean): Piece[];
}

/** How to work with the user is needed in every conversation. */
const STANDING = /\b(?:user|feedback|prefer\w*|rules?|important|critical|always|never)\b|用户|偏好|规则|重要/i;
const FINISHED = /✅|\b(?:done|finished|completed?|shipped|resolved|closed|abandoned|archived?)\b|已完成/i;

function worthOf(topic: string, words: string): number {
  return STANDING.test(topic) ? 2 : Number(!FINISHED.test(words));
}

const NOTES: Cargo = {
  noun: 'note',
  prefix: 'notes',
  staysTogether: true,
  piecesOf: (context, index, isChosen) =>
    (isChosen ? choosableIn : passagesIn)(context, index).map((each) => ({
      ...each,
      worth: worthOf(each.headings.join(), each.headings.join()),
    })),
};

/** The last resort, since the agent then needs two steps to reach a file. */
const POINTERS: Cargo = {
  noun: 'pointer',
  prefix: 'index',
  staysTogether: false,
  piecesOf: (context, index) =>
    pointersIn(context.tree, index).flatMap(({ statement, target, hook }) => {
      const { tree } = context;
      if (target === null || statement.parents.length || statement.hasChildren || isListing(tree, target)) return [];
      if (context.isPinned(index, statement) || context.isPinned(target) || !context.wasReviewed(statement)) return [];
      if (context.holdsSecret(statement.raw)) return [];
      return { ...statement.extent, statements: [statement], worth: worthOf(typeOf(tree, target), hook) };
    }),
};

export const moveNotes = movingOut(NOTES, 'needed');
export const movePointers = movingOut(POINTERS, 'needed');
/** What the person chose moves whether or not that is needed, or enough. */
export const moveChosen = [movingOut(NOTES, 'chosen'), movingOut(POINTERS, 'chosen')];

export function movable(context: RuleContext, index: string): Movable[] {
  return [NOTES, POINTERS].flatMap((cargo) => cargo.piecesOf(context, index, true)).sort((a, b) => a.start - b.start);
}

function movingOut(cargo: Cargo, which: 'needed' | 'chosen'): Rule {
  const isChosen = which === 'chosen';
  return {
    name: `move-${isChosen ? 'chosen-' : ''}${cargo.noun}s`,
    derived: true,
    *propose(context) {
      const { tree } = context;
      const index = indexOf(tree);
      let excess = toCut(context);
      if (!isChosen && !isOver(excess)) return;
      const choices = new DemotionChoices(context, index);
      const candidates = choices[isChosen ? 'demoted' : 'notKept'](cargo.piecesOf(context, index, isChosen));
      if (candidates.length === 0) return;
      const { listed } = navigationOf(tree);
      const lineFor = pointerWriter(tree, context.threshold(HOOK_LENGTH));
      const taken = new Set<string>();
      const queue = sectionsOf(context, candidates).map(([section, all]) => ({ section, all, rejections: 0 }));
      for (const { section, all, rejections } of queue) {
        if (!isChosen && !isOver(excess)) return;
        const description = `${section}, ${cargo.noun}s moved out of ${index}`;
        const wanted = `${cargo.prefix}_${slugOf(section.replace(/ notes$| \(.*\)$/i, ''), 'general').replaceAll('-', '_')}.md`;
        const isContinued = listed.has(wanted) && textField(tree.document(wanted), 'description') === description;
        const path = isContinued ? wanted : freePath(tree, wanted, taken);
        const title = cargo.staysTogether ? section : `More: ${section}`;
        const hook = cargo.staysTogether
          ? 'full notes'
          : 'older and finished topics; look here for any not listed above';
        const pointer = isContinued ? '' : lineFor(path, title, hook);
        // The added space allows for a CRLF line ending.
        const cost = sizeOf(pointer && `${pointer} `);
        const { pieces, left } = choose(
          tree.text(index),
          all,
          minus(excess, minus(sizeOf(''), cost)),
          isChosen || cargo.staysTogether,
        );
        if (!isChosen && !eases(excess, left)) continue;

        const { text, cuts } = liftPassages(tree, index, pieces, path, pointer.trimEnd());
        const head = `${frontMatterText({ name: stemOf(path), description, type: 'reference' })}\n# ${section}\n\n`;
        const arrival: Operation = isContinued
          ? { op: 'append', path, text }
          : { op: 'create', path, text: head + text };
        const stands = yield* offer(context, {
          kind: 'demote',
          identity: standInFor([index, cargo.noun, section, ...(isChosen ? choices.identity(pieces) : [])], rejections),
          title: `Move ${count(pieces.length, isChosen ? `chosen ${cargo.noun}` : cargo.noun)} under “${shorten(section)}” into ${path}`,
          reason: isChosen
            ? CHOSEN_REASON
            : `${limitsInWords(context)}, and the rest is lost on it, so it is cut to ${TARGET_IN_WORDS}. These lines move word for word, and one pointer leads to them.`,
          risk: 'review',
          sources: pieces.map(({ start, end }) => tree.quote(index, { start, end })),
          operations: [...cuts, arrival],
          ...(!isChosen && { remember: { [CUT_NOTE]: context.today } }),
          tally: [{ group: 'index', action: 'moved', count: pieces.length }],
        });
        if (stands) excess = left;
        else {
          taken.delete(path.toLowerCase());
          // After a rejection, the rest of this section is tried again once the other sections have been.
          const rest = all.filter((piece) => !pieces.includes(piece));
          if (rest.length > 0) queue.push({ section, all: rest, rejections: rejections + 1 });
        }
      }
    },
  };
}

/** By their headings, the least needed and the largest first. */
function sectionsOf(context: RuleContext, candidates: Piece[]): [string, Piece[]][] {
  const index = indexOf(context.tree);
  const [top] = context.tree.document(index).headings;
  const nameOf = ({ statements, headings = [] }: Piece): string =>
    (statements[0]?.headings ?? headings).filter((heading) => top?.level !== 1 || heading !== top.text).join(': ') ||
    'General';
  const sections = Array.from(groupBy(candidates, nameOf), ([name, pieces]) => ({
    name,
    pieces,
    worth: pieces.reduce((least, { worth }) => Math.min(least, worth), Infinity),
    length: pieces.reduce((sum, { start, end }) => sum + end - start, 0),
  }));
  return sections.sort((a, b) => a.worth - b.worth || b.length - a.length).map(({ name, pieces }) => [name, pieces]);
}

/** Among equals the first go, since the agent adds new lines at the end. */
function choose(source: string, all: Piece[], excess: Size, takesAll: boolean): { pieces: Piece[]; left: Size } {
  const pieces: Piece[] = [];
  let left = excess;
  for (const piece of all.toSorted((a, b) => a.worth - b.worth)) {
    if (!takesAll && !isOver(left)) break;
    pieces.push(piece);
    left = minus(left, sizeOf(source.slice(piece.start, piece.end)));
  }
  return { pieces: pieces.sort((a, b) => a.start - b.start), left };
}
