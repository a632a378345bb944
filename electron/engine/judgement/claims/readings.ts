import { SUPERSEDED } from '../language/lexicon';
import { impliedBy } from '../language/topics';
import type { Qualifier } from '../language/types';
import type { Corpus, Entry } from '../types';
import { claimsOf, isContent, type Claim } from './claims';
import { createContextReader, isDate, type Context } from './context';
import { tokenize, type Token } from './tokens';

/** A statement, understood: what every level of analysis compares. */
export interface Reading {
  /** Its place in the corpus. */
  id: number;
  entry: Entry;
  /** Repetitions of it in the same place, which are judged with it. */
  repeats: Entry[];
  context: Context;
  tokens: Token[];
  claims: Claim[];
  /** Every word and value in it, a row's headers included. */
  norms: Set<string>;
  /** The same, as topics. */
  topics: Set<string>;
  /** In how many statements of its corpus each topic occurs, and each key. */
  census: ReadonlyMap<string, number>;
  /** The files that it sums up, if it is a line of an index. */
  linked: string[];
  /** Those that bear on the whole statement. */
  qualifiers: Set<Qualifier>;
  longTerm: boolean;
}

/** Beyond this, a line is a pasted report. Its opening is read, and only an exact copy is a duplicate. */
export const LONGEST_READ = 1200;
const MOST_OPENINGS = 16;
const PROVENANCE = /\s\[score=[^\]]*\]$/;

/** A statement's key, as the census counts it. */
export function keyOf([first]: Claim[]): string {
  return `${first?.key.map(({ topic }) => topic).join(' ')}:`;
}

function readingOf(id: number, entry: Entry, context: Context, census: Map<string, number>, corpus: Corpus): Reading {
  const { statement, file } = entry;
  const tokens = tokenize(statement.text.slice(0, LONGEST_READ).replace(PROVENANCE, ''));
  const claims = claimsOf(statement, tokens);
  const norms = new Set<string>();
  const qualifiers = new Set(context.qualifiers);
  for (const token of tokens) {
    if (isContent(token)) norms.add(token.norm);
    if (token.cue.qualifier === 'conditional') qualifiers.add('conditional');
  }
  if (statement.table) for (const claim of claims) for (const token of claim.key) norms.add(token.norm);
  for (const cue of claims[0]?.qualifiers ?? []) if (cue !== 'additive' && !statement.table) qualifiers.add(cue);
  const opening = tokens.find((token) => token.kind !== 'sign' && token.kind !== 'relation');
  if (opening && isDate(opening)) qualifiers.add('episode');
  if (/[?？]$/.test(statement.text)) qualifiers.add('unreal');
  const topics = new Set<string>();
  for (const token of tokens) if (isContent(token)) topics.add(token.topic);
  if (statement.table) for (const claim of claims) for (const token of claim.key) topics.add(token.topic);
  for (const topic of [...topics, keyOf(claims)]) census.set(topic, (census.get(topic) ?? 0) + 1);
  for (const { value } of tokens) if (value) for (const topic of impliedBy(value)) topics.add(topic);
  const form = claims[0]?.terms.slice(0, 2).map(({ topic }) => topic);
  if (form?.length && context.openings.size < MOST_OPENINGS) context.openings.add(form.join(' '));
  const linked = file.role === 'index' && statement.links.length === 1 ? corpus.linksOf(entry) : [];
  const longTerm = file.role !== 'journal';
  return { id, entry, repeats: [], context, tokens, claims, norms, topics, census, linked, qualifiers, longTerm };
}

/** A word that fills a cell or follows a key, alone or with a name after it. */
function isWholeValue(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  return ':|'.includes(tokens[index - 1]?.text ?? ' ') && (!next || next.kind === 'sign' || next.name);
}

/** A capital at the start of a sentence proves nothing, but the rest of the corpus shows which words are names. */
function markNames(readings: Reading[]): void {
  const lean = new Map<string, number>();
  const undecided: { token: Token; looksLikeName: boolean }[] = [];
  for (const { tokens } of readings) {
    for (const [index, token] of tokens.entries()) {
      if (token.kind !== 'word' || token.shape !== 'word') continue;
      if (!token.name && token.text !== token.text.toLowerCase())
        undecided.push({ token, looksLikeName: isWholeValue(tokens, index) });
      else lean.set(token.norm, (lean.get(token.norm) ?? 0) + (token.name ? 1 : -1));
    }
  }
  for (const { labels } of new Set(readings.map(({ context }) => context))) {
    for (const label of labels)
      label.general ||= label.terms.length > 1 && label.terms.some((term) => (lean.get(term) ?? 0) < 0);
  }
  for (const { token, looksLikeName } of undecided) {
    const isCue = token.cue.state ?? token.cue.qualifier;
    token.name = !isCue && (lean.get(token.norm) ?? 0) >= (looksLikeName ? 0 : 1);
  }
}

/** Every statement that is in force, in the corpus's order. */
export function readCorpus(corpus: Corpus): Reading[] {
  const readings: Reading[] = [];
  const census = new Map<string, number>();
  for (const file of corpus.files) {
    const contextOf = createContextReader();
    const seen = new Map<Context, Map<string, Reading>>();
    for (const statement of file.document.statements) {
      if (statement.struck || SUPERSEDED.test(statement.text)) continue;
      const entry = { file, statement };
      const context = contextOf(entry);
      if (context.history) continue;
      const neighbours = seen.get(context) ?? new Map<string, Reading>();
      seen.set(context, neighbours);
      const { kind, checked, hasChildren, speaker, table, raw } = statement;
      const key = `${kind} ${checked} ${hasChildren} ${speaker} ${table?.header.join()} ${kind === 'record' ? statement.text : raw}`;
      const first = neighbours.get(key);
      if (first) first.repeats.push(entry);
      else {
        const reading = readingOf(readings.length, entry, context, census, corpus);
        neighbours.set(key, reading);
        readings.push(reading);
      }
    }
  }
  markNames(readings);
  return readings;
}

/** Whether a statement or its context mentions a term. */
export function mentions(reading: Reading, norm: string): boolean {
  return reading.norms.has(norm) || reading.context.terms.has(norm);
}
