import type { Document, Span, Statement } from '../../documents/types';

/** A numbered stage of some work, with how far it is. */
export interface WorkStage {
  /** "phase 2", or empty for the work as a whole. */
  name: string;
  state: 'open' | 'done';
  /** All the words about it, and those for its state. */
  span: Span;
  stateSpan: Span;
}

const STAGE = String.raw`(phase|iter(?:ation)?|step|stage|slice|milestone|sprint|fase|étape|阶段)s?`;
const DONE = String.raw`done|completed?|finished|shipped|merged|implemented|resolved|已完成|完成|completad[oa]|terminé`;
const OPEN = String.raw`pending|next|to-?do|planned|in progress|wip|not (?:yet )?(?:built|started|done|implemented|merged)|进行中|待办|未开始|pendiente`;
/** A state ends its phrase: "step 2 done except the roof" and "the next release" give none. */
const STATE = String.raw`(?:(?<done>${DONE})|(?<open>${OPEN}))(?= ?(?:$|[^\p{L}\s-]|-? |(?:on|in|as of) \d))(?! \p{L}{1,30}(?<! on| in| as))`;
const NUMBERED = new RegExp(
  String.raw`${STAGE} ?(?<first>\d{1,2})(?:[–-](?<last>\d{1,2}))?(?![\w.])(?: \([^()]{0,80}\))?(?: ?[:—–-]| is| are)?[ ✅]*${STATE}`,
  'dgiu',
);
const AS_A_WHOLE = new RegExp(
  String.raw`(?<=^|[,;(—–] ?)[^\p{L}\d(]{0,3}(?:status ?[:：] ?[^\p{L}\d]{0,3})?(?:all (?:\d+ )?${STAGE} )?${STATE}`,
  'dgiu',
);
/** In characters: a stage that is named this early is what its line is about. */
export const OPENING = 20;
const MOST_STAGES = 20;
/** A file's own status stands among its first statements. */
const TOP = 3;

function stageOf(match: RegExpExecArray, name: string): WorkStage {
  const { done, open } = match.indices?.groups ?? {};
  const [start, end] = done ?? open ?? [0, 0];
  return { name, state: done ? 'done' : 'open', span: { start: match.index, end }, stateSpan: { start, end } };
}

/** "Phases 2–4 pending" gives three. */
export function stagesIn(text: string): WorkStage[] {
  if (!/\d/.test(text)) return [];
  return [...text.matchAll(NUMBERED)].flatMap((match) => {
    const { first = '', last = first } = match.groups ?? {};
    const length = Math.min(MOST_STAGES, Number(last) - Number(first) + 1);
    const word = match[1]?.toLowerCase().replace('iteration', 'iter');
    return Array.from({ length }, (_, at) => stageOf(match, `${word} ${Number(first) + at}`));
  });
}

/** What a summary says of its work as a whole: "…, not built", "(in progress)". */
export function overallStages(text: string): WorkStage[] {
  return [...text.matchAll(AS_A_WHOLE)].map((match) => stageOf(match, ''));
}

/** The line near the top of a file that opens by calling all of its work done. */
export function doneAsAWhole({
  statements,
  headings,
}: Document): { statement: Statement; stage: WorkStage } | undefined {
  const section = headings.find(({ level, text }) => level > 1 && !/^status$/i.test(text))?.start ?? Infinity;
  for (const statement of statements.filter(({ kind }) => kind !== 'description').slice(0, TOP)) {
    const [stage] = statement.start < section && statement.parents.length === 0 ? overallStages(statement.text) : [];
    if (stage?.state === 'done' && stage.span.start === 0) return { statement, stage };
  }
  return undefined;
}
