import type { Span, Statement } from '../../documents/types';
import type { Qualifier } from '../../text/languages/types';
import { EMPHATICS, GENERIC_KEYS, LINKING, OPPOSITES, STAMP } from '../../text/lexicon';
import { SIGNS } from '../../text/signs';
import { isContent, isDate, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';
import type { Claim } from './claim';
import { type Clause, clausesOf, isInPast } from './clauses';
import { figuresIn } from './figures';
import { NAME_AND_VERB, nameIn } from './names';
import { negationsIn, oppositeIn, stateIn } from './stances';

type Particulars = Pick<Claim, 'type' | 'value'> & Partial<Pick<Claim, 'dimension' | 'figures' | 'isWeak'>>;

/** Prepositions that give what follows them its role. */
const DIRECTED = /^(?:from|to|by|for|per|without|than|or|从|给|由|被|或|desde|hasta)$/;
/** Words that say what sort of value follows, which the value shows by itself. */
const SELF_EVIDENT = new Set(['status', 'state', '状态', 'estado', 'yes']);
const DEICTIC = /\b(?:this|these|here)\b|^(?:s?he|his|her)\b|这台|此/i;
const LONGEST_ASIDE = 3;
const LONGEST_STAMP = 45;

function spanOf(tokens: Token[]): Span | null {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last ? { start: first.start, end: last.end } : null;
}

function says({ key, body, lead }: Clause, qualifier: Qualifier): boolean {
  const is = ({ cue }: Token): boolean => cue.qualifier === qualifier;
  return body.some(is) || key.some(is) || lead.some(is);
}

/** Whether a word is part of what is claimed, and not just of how it is put. */
function isTerm(token: Token): boolean {
  const { kind, norm, cue } = token;
  if (cue.qualifier === 'change' || cue.qualifier === 'episode' || EMPHATICS.has(norm) || SELF_EVIDENT.has(norm))
    return false;
  return isContent(token) || kind === 'operator' || kind === 'negation' || (kind === 'relation' && DIRECTED.test(norm));
}

function asideOf({ body, next }: Clause, isName: boolean): string {
  const words = next?.tokens.filter((token) => isTerm(token) && !isDate(token)) ?? [];
  const [first] = next?.tokens ?? [];
  const isCase = next?.inBrackets === true || (first?.kind === 'relation' && !/^(?:and|but|becaus)/.test(first.norm));
  // A second name may be the rest of a list, but after "in" it is the place's country.
  const isListed = isName && first?.name === true && !body.some(({ norm }) => norm === 'in');
  const isAside = (isCase || isListed) && totalWeight(words) <= LONGEST_ASIDE;
  return isAside ? words.map(({ norm }) => norm).join(' ') : '';
}

function keyOf({ table, text }: Statement, key: Token[]): string {
  const span = spanOf(key);
  if (table) return key.map((token) => token.text).join(' ');
  return span ? text.slice(span.start, span.end) : '';
}

function isNamed({ key, body }: Clause, written: string, words: Token[]): boolean {
  const opensWithName = key.length === 0 && body[0]?.kind === 'word' && NAME_AND_VERB.test(written);
  return opensWithName || words.some(({ name }) => name);
}

function leans({ key, lead }: Clause, written: string, words: Token[]): boolean {
  const isSubjectless = key.length === 0 && lead.length === 0 && SIGNS.leaning.test(written);
  const isBareField = key.length > 0 && words.length === 1 && !words[0]?.name;
  return isSubjectless || isBareField || DEICTIC.test(written) || words.every(({ norm }) => GENERIC_KEYS.has(norm));
}

class ClaimReader {
  /** Of the clause's words, those that can be terms. */
  private readonly terms: Token[];
  private readonly isChange: boolean;

  constructor(
    private readonly statement: Statement,
    private readonly clause: Clause,
    private readonly isAlone: boolean,
  ) {
    this.terms = clause.lead.concat(clause.key, clause.body).filter(isTerm);
    this.isChange = clause.former.length > 0 || says(clause, 'change');
  }

  read(): Claim[] {
    const { clause, isChange } = this;
    const isPassing = says(clause, 'episode') && !isChange;
    if (isPassing || says(clause, 'unreal') || says(clause, 'past') || says(clause, 'additive')) return [];
    const isPresent = isChange || !isInPast(clause);
    // Two denials, such as "never on Sundays" and "never on Mondays", can both hold.
    const isAsserted = negationsIn(clause).length === 0;
    const values = isAsserted ? [...(isPresent ? this.figures() : []), ...this.name(isPresent)] : [];
    return [...values, ...(this.state() ?? (isPresent ? this.polarity() : []))];
  }

  private figures(): Claim[] {
    return figuresIn(this.clause).map((run) => {
      const words = run.filter(isContent);
      const figures = words.map(({ value, norm }) => value ?? { dimension: 'part of the day', amount: norm });
      return this.claim(run, {
        type: 'figure',
        figures,
        value: words.map(({ norm }) => norm).join(' '),
        dimension: [...new Set(figures.map(({ dimension }) => dimension))].sort().join(),
      });
    });
  }

  private name(isPresent: boolean): Claim[] {
    const { tokens, isWeak } = nameIn(this.clause) ?? {};
    if (!tokens || (isWeak && !isPresent)) return [];
    const value = tokens
      .filter(({ kind }) => kind !== 'sign' && kind !== 'filler')
      .map(({ text }) => text.toLowerCase());
    const dimension = tokens.some(({ text }) => /[/@]/.test(text)) ? 'address' : '';
    return [this.claim(tokens, { type: 'name', value: value.join(' '), dimension, isWeak })];
  }

  private state(): Claim[] | undefined {
    const { checked } = this.statement;
    if (checked !== undefined && this.isAlone)
      return [this.claim([], { type: 'state', value: checked ? 'done' : 'open' })];
    const found = stateIn(this.clause);
    return found && [this.claim(found.tokens, { type: 'state', value: found.state })];
  }

  private polarity(): Claim[] {
    const negations = negationsIn(this.clause);
    const opposite = oppositeIn(this.clause);
    const first = opposite && OPPOSITES.get(opposite.norm);
    const isDenied = negations.length > 0 !== (first !== opposite?.norm);
    const tokens = this.clause.body.filter((token) => token === opposite || negations.includes(token));
    const claim = this.claim(tokens, { type: 'polarity', value: isDenied ? 'no' : 'yes', dimension: first ?? '' });
    return claim.weight >= 1.5 || claim.key || (opposite && claim.weight >= 1) ? [claim] : [];
  }

  /** The claim that gives these tokens as the value of all the others. */
  private claim(value: Token[], particulars: Particulars): Claim {
    const { statement, clause } = this;
    const { key, body, former } = clause;
    const { type } = particulars;
    const hinge = this.isChange ? body[body.findIndex((token) => token === value[0]) - 1] : undefined;
    const isLinking = (token: Token): boolean => type !== 'polarity' && LINKING.has(token.norm) && !key.includes(token);
    const terms = this.terms.filter(
      (token) => !value.includes(token) && !isLinking(token) && !(token === hinge && !isContent(token)),
    );
    const words = terms.filter(isContent);
    const span = spanOf(body) ?? { start: 0, end: 0 };
    const own = statement.text.slice(span.start, span.end);
    return {
      type,
      terms: terms.map(({ norm }) => norm),
      dimension: particulars.dimension ?? '',
      value: particulars.value,
      figures: particulars.figures,
      span: spanOf(value),
      clause: span,
      key: keyOf(statement, key),
      weight: totalWeight(words),
      isNamed: isNamed(clause, own, words),
      leans: leans(clause, own, words),
      isWeak: particulars.isWeak ?? false,
      aside: asideOf(clause, type === 'name'),
      isChange: this.isChange,
      former: former.filter(isContent).map(({ norm, value: figure, text }) => (figure ? norm : text.toLowerCase())),
      isWhole: this.isAlone,
    };
  }
}

export function claimsOf(statement: Statement, tokens: Token[], isSummary: boolean): Claim[] {
  const { text, table, hasChildren } = statement;
  if (text.length < LONGEST_STAMP && STAMP.test(text)) return [];
  const clauses = clausesOf(statement, tokens, isSummary);
  const [first] = clauses;
  const covers = first !== undefined && !/[\p{L}\p{N}]/u.test(text.slice(first.body.at(-1)?.end));
  const isAlone = clauses.length === 1 && covers && !isSummary && !hasChildren && (table?.cells.length ?? 0) <= 2;
  return clauses.flatMap((clause) => new ClaimReader(statement, clause, isAlone).read());
}
