import { textField } from '../../../documents/fields';
import type { Document, Span, Statement } from '../../../documents/types';
import { bodyOf, isWinnowsEntry } from '../places';

/** The statuses that end an entry's life in some store, with other ways to say them. */
const ENDINGS = {
  superseded: /^(?:super[sc]eded|replaced|已?被?取代|已替代)/i,
  completed: /^(?:completed?|done|finished|已完成|完成)/i,
  abandoned: /^(?:abandoned|cancell?ed|已放弃|已取消)/i,
  archived: /^(?:archived|已归档)/i,
  inactive: /^(?:inactive|不活跃)/i,
  departed: /^(?:departed|已离职|离职)/i,
};
export type Ending = keyof typeof ENDINGS;

export interface Status {
  word: Ending;
  span: Span;
  /** Another place in the file gives another status. */
  contradicted: boolean;
}

const STATUS_LINE = /^[^\p{L}]*(?:status|状态)\s*[:：|]\s*(.+)/iu;
/** Sections that came from other files, or record the past. */
const FOLDED_SECTION = /^(?:update|amendment|merged|correction|history)\b/i;
/** "Completed on 4 May" is a status; "complete rewrite pending" and "done except for the roof" are not. */
const AFTER_A_STATUS = /^\s*(?:$|[^\p{L}\s]|(?:on|by|in|as of|since|at|with)\b|\p{Script=Han})/iu;

/** The status that ends this file's life, from its front matter or a line such as `**Status:** superseded`. */
export function statusOf(document: Document): Status | undefined {
  if (isWinnowsEntry(document)) return undefined;
  const fieldSpan = (key: string): Span => document.frontMatter?.fields.get(key)?.entry ?? { start: 0, end: 0 };
  const inFrontMatter = textField(document, 'status');
  const line = statusLine(document);
  const stated = [
    ...(inFrontMatter ? [{ word: endingIn(inFrontMatter), span: fieldSpan('status') }] : []),
    ...(line ? [{ word: endingIn(valueOf(line) ?? ''), span: line }] : []),
    ...(/^(?!none$|n\/a$)[^-]/i.test(textField(document, 'superseded-by') ?? '')
      ? [{ word: 'superseded' as const, span: fieldSpan('superseded-by') }]
      : []),
  ];
  const ending = stated.find(({ word }) => word);
  return ending?.word && { word: ending.word, span: ending.span, contradicted: stated.some(({ word }) => !word) };
}

/** In a file of many items, each with its status, none speaks for the file. */
function statusLine(document: Document): Statement | undefined {
  const lines = bodyOf(document).filter(
    (statement) =>
      valueOf(statement) !== undefined &&
      statement.parents.length === 0 &&
      !statement.headings.slice(1).some((heading) => FOLDED_SECTION.test(heading)),
  );
  const [first] = lines;
  const inOneSection = lines.every(({ headings }) => headings.at(-1) === first?.headings.at(-1));
  const firstSection = document.headings.find(({ level }) => level > 1);
  const isOnTop = first && (!firstSection || first.start < firstSection.start);
  const isOwnSection = first && /status|overview|summary|meta|状态|概/i.test(first.headings.at(-1) ?? '');
  return isOnTop || (inOneSection && isOwnSection) ? first : undefined;
}

function valueOf({ text, headings }: Statement): string | undefined {
  return STATUS_LINE.exec(text)?.[1] ?? (/^(?:status|状态)$/i.test(headings.at(-1) ?? '') ? text : undefined);
}

function endingIn(value: string): Ending | undefined {
  const words = value.replace(/^[^\p{L}]+/u, '');
  return (Object.keys(ENDINGS) as Ending[]).find((ending) => {
    const match = ENDINGS[ending].exec(words);
    return match && AFTER_A_STATUS.test(words.slice(match[0].length));
  });
}
