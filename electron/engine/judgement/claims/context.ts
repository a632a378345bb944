import { HISTORY_HEADING, SECTION_WORDS, STAMP, SUPERSEDED, UPDATE_HEADING } from '../../text/lexicon';
import { topicOf } from '../language/topics';
import type { Qualifier } from '../../text/languages/types';
import type { Entry, SourceFile } from '../types';
import { isContent, splitKey } from './claims';
import { tokenize, type Token } from '../../text/tokens';

/** A parent bullet, a heading or a file's title, as far as it names a subject. */
export interface Label {
  from: 'parent' | 'heading' | 'file';
  terms: string[];
  dated: boolean;
  /** It reads as the name of a topic, not of one thing among others like it. */
  general: boolean;
}

/** What surrounds a statement. Neighbours in one list share the same object. */
export interface Context {
  file: SourceFile;
  /** Outermost first. */
  labels: Label[];
  terms: Set<string>;
  topics: Set<string>;
  qualifiers: Set<Qualifier>;
  /** Its heading or parent turns what follows into a prohibition: "Never", "Don't". */
  denies: boolean;
  /** The status word of its heading: "In progress", "Done". */
  status: Token | null;
  /** It records how things were, or a conflict that is settled. */
  history: boolean;
  /** How its first statements open. Sections that are filled in from one form share these. */
  openings: Set<string>;
  /** Its heading announces changes. */
  updates: boolean;
  /** The file is about one person or project, of whom its lines speak without naming them. */
  entity: boolean;
}

const ENTITY_FILE =
  /(?:^|\/)(?:people|persons?|contacts|projects?|clients|customers|activities|users)\/|(?:^|\/)(?:person|contact|client|customer)[_-]/i;
const FOLDER_NOTE = /^(?:readme|index)$/i;
const DATE_DIMENSIONS = new Set(['date', 'time', 'month', 'day of the month', 'year']);

export function isDate(token: Token): boolean {
  return DATE_DIMENSIONS.has(token.value?.dimension ?? '');
}

function labelOf(from: Label['from'], tokens: Token[]): Label {
  const named = tokens.filter(
    (token) => isContent(token) && !isDate(token) && !token.cue.state && !SECTION_WORDS.has(token.norm),
  );
  const dated = tokens.some(isDate) && !STAMP.test(tokens.map(({ text }) => text).join(' '));
  const general = tokens.some((token) => SECTION_WORDS.has(token.norm));
  return { from, terms: named.map((token) => token.norm), dated, general };
}

function titleOf({ path, role, document }: SourceFile): string {
  if (role !== 'store') return '';
  const [name = '', folder = ''] = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse();
  if (/^user$/i.test(name)) return '';
  return (document.title || (FOLDER_NOTE.test(name) ? folder : name)).replace(/\.md\b|[_-](?=\D)/g, ' ');
}

function contextOf({ file, statement }: Entry, tokensOf: (text: string) => Token[]): Context {
  const [top] = file.document.headings;
  const hasTitle = top?.level === 1 && top.text === statement.headings[0];
  const headings = statement.headings.slice(hasTitle ? 1 : 0);
  const parents = statement.parents.map((parent) => {
    const { key, rest } = splitKey(tokensOf(parent));
    return [...key, ...rest].slice(0, 24);
  });
  const labels = [
    labelOf('file', tokensOf(titleOf(file))),
    ...headings.map((heading) => labelOf('heading', tokensOf(heading))),
    ...parents.map((tokens) => labelOf('parent', tokens)),
  ];
  const above = [...headings, ...statement.parents];
  const words = [...headings.flatMap(tokensOf), ...parents.flat()];
  const cues = words.map((token) => token.cue.qualifier);
  const terms = labels.flatMap((label) => label.terms);
  // The user's file has no subject to tell it from others, but its title may say who they are.
  const owner = /(?:^|\/)user\.md$/i.test(file.path) ? labelOf('file', tokensOf(file.document.title)).terms : [];
  return {
    file,
    labels,
    terms: new Set(terms),
    topics: new Set([...terms, ...owner].map(topicOf)),
    qualifiers: new Set(cues.filter((cue) => cue === 'conditional' || cue === 'unreal')),
    denies: words.some((token) => token.kind === 'negation'),
    status: tokensOf(headings.at(-1) ?? '').find((token) => token.cue.state && token.shape !== 'sign') ?? null,
    history: above.some((text) => HISTORY_HEADING.test(text) || SUPERSEDED.test(text)),
    openings: new Set(),
    updates: headings.some((heading) => UPDATE_HEADING.test(heading) && !STAMP.test(heading)),
    entity: file.role === 'store' && ENTITY_FILE.test(file.path),
  };
}

/** Reads the contexts of one file's statements, each distinct one once. */
export function createContextReader(): (entry: Entry) => Context {
  const contexts = new Map<string, Context>();
  const labels = new Map<string, Token[]>();
  const tokensOf = (text: string): Token[] => {
    const tokens = labels.get(text) ?? tokenize(text.slice(0, 200));
    labels.set(text, tokens);
    return tokens;
  };
  return (entry) => {
    const { headings, parents } = entry.statement;
    const key = `${headings.join('\n')}\0${parents.map((parent) => parent.slice(0, 200)).join('\n')}`;
    const context = contexts.get(key) ?? contextOf(entry, tokensOf);
    contexts.set(key, context);
    return context;
  };
}
