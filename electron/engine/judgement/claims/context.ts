import { lazy } from '../../collections';
import { textField } from '../../documents/fields';
import type { Document, Statement } from '../../documents/types';
import { HISTORY_HEADING, PROCEDURE, SECTION_WORDS, STAMP, SUPERSEDED, UPDATE_HEADING } from '../../text/lexicon';
import { isContent, isDate, tokenize } from '../../text/tokens';
import type { Token } from '../../text/types';
import { stemOf } from '../../tree/paths';
import { isAdvice } from '../kinds';
import type { SourceFile } from '../types';
import { NAME_AND_VERB } from './names';

/** A parent bullet, a heading or a file's title, as far as it names a subject. */
export interface Label {
  from: 'parent' | 'heading' | 'file';
  terms: string[];
  /** It says what sort of lines follow, and names nothing: “Lessons that cost us”, “How she works”. */
  isDescriptive: boolean;
}

/** What surrounds a statement. Neighbours in one list share the same object. */
export interface Context {
  path: string;
  /** Outermost first. */
  labels: Label[];
  /** A heading or parent limits what is under it, or turns it round: "If offline", "Ideas", "Never". */
  isLimited: boolean;
  /** It records how things were, or gives examples. */
  isHistory: boolean;
  isProcedure: boolean;
  /** Its heading announces changes. */
  isUpdate: boolean;
  /** The file is about one person or project, of whom its lines speak without naming them. */
  isEntity: boolean;
  /** How its first statements open. Sections that are filled in from one form share these. */
  openings: Set<string>;
}

const ENTITY_FILE =
  /(?:^|\/)(?:people|persons?|contacts|projects?|clients|customers|activities|users)\/|(?:^|\/)(?:person|contact|client|customer)[_-]/i;
const OPENS_CLAUSE = /^(?:that|which|what|how|qu[eé]|c[oó]mo|che|wie)$/i;
const OPENS_WITH_PRONOUN = /^(?:s?he|his|her|they|their|its?)\b/i;
const FOLDER_NOTE = /^(?:readme|index)$/i;
const LONGEST_LABEL = 200;
const MOST_OPENINGS = 16;

function labelOf(from: Label['from'], tokens: Token[]): Label {
  const names = (token: Token): boolean =>
    isContent(token) && !isDate(token) && token.shape !== 'sign' && !SECTION_WORDS.has(token.norm);
  const isClause = tokens.some(({ text }) => OPENS_CLAUSE.test(text));
  const isDescriptive = isClause && !tokens.some(({ name, value }) => name || value);
  return { from, terms: tokens.filter(names).map(({ norm }) => norm), isDescriptive };
}

function titleOf({ path, role, document }: SourceFile): string {
  // A note on someone close to the user is filed with the user's, under their name.
  const isPerson = textField(document, 'type') === 'user' && /^\p{L}+$/u.test(stemOf(path));
  if (role !== 'store' || (isAdvice(path, document) && !isPerson)) return '';
  const [name = '', folder = ''] = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse();
  return (document.title || (FOLDER_NOTE.test(name) ? folder : name)).replace(/\.md\b|[_-](?=\D)/g, ' ');
}

function tokensOf(text: string): Token[] {
  return tokenize(text.slice(0, LONGEST_LABEL));
}

function read(file: SourceFile, title: Label, above: string[], parents: string[], members: Statement[]): Context {
  const [top] = file.document.headings;
  const headings = above.slice(top?.level === 1 && top.text === above[0] ? 1 : 0);
  const [inHeadings, inParents] = [headings.map(tokensOf), parents.map(tokensOf)];
  const labels = [
    title,
    ...inHeadings.map((tokens) => labelOf('heading', tokens)),
    ...inParents.map((tokens) => labelOf('parent', tokens)),
  ];
  const texts = [...headings, ...parents];
  const limits = ({ kind, cue }: Token): boolean =>
    kind === 'negation' || cue.qualifier === 'conditional' || cue.qualifier === 'unreal';
  return {
    path: file.path,
    labels: labels.filter(({ terms }) => terms.length > 0),
    isLimited: [...inHeadings, ...inParents].some((tokens) => tokens.some(limits)),
    isHistory: texts.some((text) => HISTORY_HEADING.test(text) || SUPERSEDED.test(text)),
    isProcedure: texts.some((text) => PROCEDURE.test(text)),
    isUpdate: headings.some((heading) => UPDATE_HEADING.test(heading) && !STAMP.test(heading)),
    isEntity: file.role === 'store' && ENTITY_FILE.test(file.path),
    openings: openingsOf(members),
  };
}

/** What a statement goes on from, as a sub-item does from its parent: a sentence that ends in a colon, or whom "she" stands for. */
function leadInsOf({ statements }: Document): Map<Statement, string> {
  const leadIns = new Map<Statement, string>();
  let opening: Statement | undefined;
  let named: Statement | undefined;
  for (const statement of statements) {
    const { kind, text, headings } = statement;
    if (kind === 'sentence') opening = /[:：]$/.test(text) ? statement : undefined;
    else if (opening?.headings === headings) leadIns.set(statement, opening.text);
    if (!OPENS_WITH_PRONOUN.test(text)) named = NAME_AND_VERB.test(text) ? statement : named;
    else if (named?.headings === headings) leadIns.set(statement, /^\p{L}+/u.exec(named.text)?.[0] ?? '');
  }
  return leadIns;
}

/** The contexts of some statements of a file, each made on first use. Without a statement, that of the whole file. */
export function contextsIn(file: SourceFile, statements: Statement[]): (statement?: Statement) => Context {
  const leadIns = leadInsOf(file.document);
  const title = lazy(() => labelOf('file', tokensOf(titleOf(file))));
  const lists = new Map<string, { members: Statement[]; context: () => Context }>();
  const listUnder = (headings: string[], parents: string[]): { members: Statement[]; context: () => Context } => {
    const key = [...headings, '', ...parents.map((text) => text.slice(0, LONGEST_LABEL))].join('\n');
    const members: Statement[] = [];
    const list = lists.get(key) ?? { members, context: lazy(() => read(file, title(), headings, parents, members)) };
    lists.set(key, list);
    return list;
  };
  const whole = listUnder([], []);
  const contexts = new Map<Statement | undefined, () => Context>();
  let [list, previous]: [typeof whole, Statement?] = [whole];
  for (const statement of statements) {
    const { headings, parents } = statement;
    const leadIn = leadIns.get(statement);
    const isPlain = leadIn === undefined && parents.length === 0;
    if (!isPlain || previous?.headings !== headings)
      list = listUnder(headings, leadIn === undefined ? parents : [leadIn, ...parents]);
    previous = isPlain ? statement : undefined;
    list.members.push(statement);
    contexts.set(statement, list.context);
  }
  return (statement) => (contexts.get(statement) ?? whole.context)();
}

function openingsOf(statements: Statement[]): Set<string> {
  const openings = new Set<string>();
  for (const statement of statements) if (openings.add(openingOf(statement)).size >= MOST_OPENINGS) break;
  return openings;
}

export function openingOf({ text }: Statement): string {
  return /^[^:：|]{1,40}[:：|]|^(?:\S+ ){0,2}\S{0,12}/u.exec(text.toLowerCase())?.[0] ?? '';
}
