import { count } from '@shared/wording';
import { groupBy, unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import { GENERATED_HEADING } from '../../documents/noise';
import { contradictedIn } from '../../judgement/types';
import { DemotionChoices, CHOSEN_REASON } from '../../rules/demotion-choices';
import { freePath, slugOf } from '../../rules/edits';
import { liftPassages } from '../../rules/move-passages';
import { choosableIn, type Passage, passagesIn } from '../../rules/passages';
import { amountToMove, TARGET_IN_WORDS, targetOf } from '../../rules/room';
import { withStandIns } from '../../rules/stand-ins';
import type { Rule, RuleContext } from '../../contract/types';
import { isChinese } from '../../text/script';
import { compose } from '../../tree/compose';
import type { Operation } from '../../tree/operations';
import { roomNeeded, roomNote } from './add';
import { lengthOf, loadedFiles } from './allowance';
import { amongNotes } from './placement';
import { classify, indexOf, isSound, memoryFolder } from './places';
import { bulletOf, isDated } from './sections';
import { distilledNotes } from './window';

const NEEDED_ALWAYS =
  /prefer|rule|working with|identity|about|critical|important|lesson|people|偏好|习惯|规则|重要|教训|人员/i;
const PASSING = /\b(?:misc\w*|history|log|old|past|archived?|completed|done|reference)\b|历史|杂|归档/i;
const INSTRUCTION = /\b(?:never|always|must|do not|don['’]t)\b|必须|不要|禁止/i;

interface Move {
  passages: Passage[];
  to: string;
  operations: Operation[];
  /** False when its pointer is as long as what it replaces. */
  saves: boolean;
}

/** Moves the detail that is needed least into topic files, when a file is too long to load or has no room for today's additions. */
export const moveDetail: Rule = {
  name: 'move-detail',
  derived: true,
  *propose(context) {
    const { tree } = context;
    const taken = new Set<string>();
    for (const { path, limit } of loadedFiles(tree, context)) {
      const needed = path === indexOf(tree) ? roomNeeded(context) : 0;
      const [length, target] = [lengthOf(tree, path), targetOf(limit) - needed];
      const isOver = Math.max(length, lengthOf(context.disk, path)) > limit;
      if (!isSound(tree, path) || length <= target || (!isOver && needed === 0)) continue;
      const standing = yield* withStandIns(context, leastNeededFirst(context, path), (ranked: Passage[]) => {
        const movesOf = (amount: number): Move[] =>
          plan(context, path, ranked.slice(0, amount), new Set(taken)).filter(({ saves }) => saves);
        const lengthAfter = (amount: number): number => {
          const operations = movesOf(amount).flatMap((move) => move.operations);
          return lengthOf(compose(tree, [{ id: 'trial', operations }]), path);
        };
        const enough = amountToMove(ranked.length, lengthAfter, target, length > limit ? limit : target);
        if (enough === undefined) return undefined;

        const { targets, passages, draft } = drafted(context, path, movesOf(enough));
        return {
          targets,
          moved: passages,
          draft: {
            ...draft,
            identity: [path],
            remember: { ...draft.remember, [roomNote(path)]: context.today },
            title: `Move ${count(passages.length, 'passage')} of detail out of ${path}`,
            reason:
              `OpenClaw loads ${count(limit, 'character')} of ${path} and drops the middle of anything longer, so it is brought to ${TARGET_IN_WORDS}${needed ? ', with the additions' : ''}. ` +
              `What is needed least moves word for word to ${targets.join(', ')}, where the agent can still search it, and pointers lead there.`,
          },
        };
      });
      for (const to of standing?.targets ?? []) taken.add(to.toLowerCase());
    }
  },
};

export function movable(context: RuleContext, path: string): Passage[] {
  const isMemory = classify(context.tree, path)?.role === 'index';
  return isMemory && isSound(context.tree, path) ? choosableIn(context, path) : [];
}

/** Moves what the person chose, whether or not that is needed, or enough. */
export const moveChosen: Rule = {
  name: 'move-chosen',
  derived: true,
  *propose(context) {
    const taken = new Set<string>();
    for (const { path } of loadedFiles(context.tree, context)) {
      const choices = new DemotionChoices(context, path);
      const chosen = choices.demoted(movable(context, path));
      if (chosen.length === 0) continue;
      const { targets, draft } = drafted(context, path, plan(context, path, chosen, new Set(taken)));
      for (const to of targets) taken.add(to.toLowerCase());
      yield {
        ...draft,
        identity: [path, ...choices.identity(chosen)],
        title: `Move ${count(chosen.length, 'chosen passage')} out of ${path}`,
        reason: CHOSEN_REASON,
      };
    }
  },
};

function drafted(
  context: RuleContext,
  path: string,
  moves: Move[],
): { targets: string[]; passages: Passage[]; draft: Omit<Draft, 'identity' | 'title' | 'reason'> } {
  const passages = moves.flatMap((move) => move.passages);
  const targets = unique(moves.map(({ to }) => to));
  return {
    targets,
    passages,
    draft: {
      kind: 'demote',
      risk: 'review',
      sources: passages.map((passage) => context.tree.quote(path, { ...passage, text: passage.text.trim() })),
      operations: moves.flatMap((move) => move.operations),
      remember: distilledNotes(
        passages.flatMap(({ statements }) => statements.map(({ text }) => text)),
        context,
      ),
      tally: [{ group: 'memory', action: 'moved', count: passages.length }],
    },
  };
}

/** Section by section, so that few are split: promotions, then past occasions, then the longest of the rest. */
function leastNeededFirst(context: RuleContext, path: string): Passage[] {
  const contradicted = new Set(contradictedIn(context.judgement.contradictions).map(({ statement }) => statement.text));
  const need = ({ headings, statements, text }: Passage): number => {
    if (statements.some((statement) => contradicted.has(statement.text))) return 5;
    if (headings.some((heading) => GENERATED_HEADING.test(heading))) return 0;
    const trail = headings.join(' ');
    if (NEEDED_ALWAYS.test(trail)) return 4;
    if (INSTRUCTION.test(text)) return 3;
    return isDated(trail) || PASSING.test(trail) ? 1 : 2;
  };
  const sections = groupBy(
    new DemotionChoices(context, path).notKept(passagesIn(context, path)),
    ({ section }) => section,
  ).values();
  return Array.from(sections, (passages) => {
    const size = lengthIn(passages);
    return passages.map((passage) => ({ passage, size, need: need(passage) }));
  })
    .flat()
    .sort((a, b) => a.need - b.need || b.size - a.size || b.passage.start - a.passage.start)
    .map(({ passage }) => passage);
}

function lengthIn(passages: Passage[]): number {
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}

function plan(context: RuleContext, from: string, chosen: Passage[], taken: Set<string>): Move[] {
  const { tree } = context;
  const source = tree.text(from);
  const bullet = bulletOf(source, tree.document(from).statements) ?? '- ';
  const see = isChinese(source) ? '：详见 ' : ': more in ';
  const linked = new Set(tree.document(from).links.map((link) => tree.links.resolve(from, link)));
  const paths = new Map<string, string>();
  const sections = groupBy(
    chosen.toSorted((a, b) => a.start - b.start),
    ({ section }) => section,
  ).values();
  return Array.from(sections, (passages): Move => {
    const headings = passages[0]?.headings ?? [];
    const isPromoted = headings.some((heading) => GENERATED_HEADING.test(heading));
    const topic = isPromoted ? 'Promoted notes' : topicOf(headings.at(-1) ?? '');
    const to = paths.get(topic) ?? topicFile(context, topic, taken);
    paths.set(topic, to);
    const pointer = linked.has(to) ? '' : `${bullet}${topic}${see}\`${to}\``;
    const saves = isPromoted || lengthIn(passages) > pointer.length + 1;
    if (saves) linked.add(to);

    // Nothing is added inside a "Promoted From…" section, not even a pointer.
    const { text, cuts } = liftPassages(tree, from, passages, to, isPromoted ? '' : pointer);
    const title = headings.join(': ') || topic;
    const section = title === topic && !tree.has(to) ? undefined : title;
    const operations: Operation[] = [...cuts, { op: 'append', path: to, section, text, template: `# ${topic}\n` }];
    if (isPromoted && pointer) operations.push(amongNotes(tree, from, pointer));
    return { passages, to, operations, saves };
  });
}

/** Without dates, which would make the file a journal. */
function topicOf(heading: string): string {
  const words = heading.replace(/[(（][^()（）]*[)）]|\d{4}[\d年月日/.-]*/g, '').replace(/^[^\p{L}\p{N}]+/u, '');
  return words.replace(/\s+/g, ' ').replace(/[\s:—–-]{1,5}$/, '') || 'Notes';
}

/** The topic file of that name, or a new one. */
function topicFile(context: RuleContext, topic: string, taken: Set<string>): string {
  const { tree } = context;
  const slug = slugOf(topic, 'notes');
  const wanted = `${memoryFolder(tree)}/${slug === 'dreams' ? 'dreams-notes' : slug}.md`;
  const existing = tree.find(wanted);
  const isUsable = existing && isSound(tree, existing) && classify(tree, existing)?.role === 'store';
  return isUsable ? existing : freePath(tree, wanted, taken);
}
