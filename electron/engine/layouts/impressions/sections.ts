import type { Tree } from '../../tree/tree';
import { gistOf } from './gist';
import type { Impression } from './impression';

export const SECTIONS = ['Communication Style', 'Boundaries', 'Notable Patterns', 'Key Interactions'] as const;
export type Section = (typeof SECTIONS)[number];

/** How an existing file may have titled each. */
const HEADINGS: Record<Section, RegExp> = {
  'Communication Style': /communication|^\W*(?:style|tone)\b|沟通|交流/i,
  Boundaries: /boundar|^\W*limits\b|边界|界限|底线/i,
  'Notable Patterns': /pattern|^\W*(?:habits|traits)\b|模式|习惯|特点/i,
  'Key Interactions': /interaction|^\W*key moments\b|互动|重要事件/i,
};

const BOUNDARY_TYPE = /^\s*boundar(?:y|ies)(?:[_ -]?set)?\s*$/i;
const BOUNDARY_WORDS = [
  /\b(?:asked|asks|told|tells|requested|requests)\b.{0,30}\b(?:not to|to not|never to|to never|to stop|not be)\b/i,
  /\b(?:does not|doesn['’]t|did not|didn['’]t|never) (?:wants?|wish|consent)\b/i,
  /\b(?:dislikes|hates|does not like|doesn['’]t like) being\b/i,
  /\b(?:prefers not to|would rather not|uncomfortable|not comfortable|off[- ]limits|set a boundary)\b/i,
  /^(?:please )?(?:do not|don['’]t|never) (?:ask|call|mention|ping|tag|dm|message|share|post|bring|discuss|joke|use)\b/i,
  /不要|请勿|不希望|不想被|不喜欢被|不愿(?:意)?(?:被|谈|聊)|别再|别叫|别提/,
];
const STYLE_TYPE = /communicat|style|tone|humou?r|banter/i;
const STYLE_WORDS =
  /\b(?:repl(?:y|ies)|answers|messages|writes|speaks|tone|emojis?|jokes|puns|humou?r|sarcas\w+|blunt|terse|formal|slang|explanations)\b|回复|语气|表情|说话|玩笑|简短/i;

export function isBoundary({ contextType, statement }: Impression): boolean {
  return BOUNDARY_TYPE.test(contextType) || BOUNDARY_WORDS.some((words) => words.test(statement.text));
}

export function sectionOf(impression: Impression): Section {
  const { statement, person, seen, contextType } = impression;
  if (isBoundary(impression)) return 'Boundaries';
  if (seen === 1 && gistOf(statement, person.name).isEvent) return 'Key Interactions';
  return STYLE_TYPE.test(contextType) || STYLE_WORDS.test(statement.text) ? 'Communication Style' : 'Notable Patterns';
}

export function headingFor(tree: Tree, path: string, section: Section): string {
  return (
    tree.document(path).headings.find(({ level, text }) => level > 1 && HEADINGS[section].test(text))?.text ?? section
  );
}
