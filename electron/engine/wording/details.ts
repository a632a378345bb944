import { type Token, tokenize } from '../text/tokens';

/** Paths, addresses, identifiers and numbers, which count only when spelled exactly alike. */
const RUN = /(?:(?!\p{Script=Han})[\p{L}\p{N}_./\\~@:$€£%#+-])+/gu;
const LITERAL = /\d|[/\\_@]|\p{L}{2}\.\p{L}/u;
const CAPITAL = /^\p{Lu}/u;
const HAN = /\p{Script=Han}/u;

/** The names, numbers and paths of some texts, and the words that they use. */
export class Details {
  private readonly tokens: Token[];
  private readonly literals: Set<string>;
  private readonly vocabulary: Set<string>;

  constructor(texts: string[]) {
    const runs = texts.flatMap((text) => text.match(RUN) ?? []).map(withoutPunctuation);
    this.literals = new Set(runs.filter((run) => LITERAL.test(run)));
    this.tokens = texts.flatMap((text) => tokenize(text));
    this.vocabulary = new Set(
      this.tokens.flatMap(({ norm, text }) => [norm, ...(text.toLowerCase().match(/\p{Script=Han}|\p{L}+/gu) ?? [])]),
    );
  }

  get isNegated(): boolean {
    return this.tokens.some(({ kind }) => kind === 'negation');
  }

  /** The first name, number or path that `other` lacks. */
  missingFrom(other: Details): string | undefined {
    const literal = [...this.literals].find((each) => !other.literals.has(each));
    return literal ?? this.tokens.find((token, index) => !other.has(token) && this.isDetail(index, other))?.text;
  }

  /** How many of its content words `other` has too, from 0 to 1. */
  shareIn(other: Details): number {
    const words = this.tokens.filter(({ kind }) => kind === 'word' || kind === 'value');
    return words.filter((token) => other.has(token)).length / Math.max(1, words.length);
  }

  private has({ norm, text, kind }: Token): boolean {
    if (this.vocabulary.has(norm) || this.vocabulary.has(text.toLowerCase())) return true;
    return kind !== 'value' && HAN.test(text) && Array.from(text).every((each) => this.vocabulary.has(each));
  }

  /** Any capitalised word may be a name, even at a sentence's start; so may two new Chinese characters in a row. */
  private isDetail(index: number, other: Details): boolean {
    const [token, next] = [this.tokens[index], this.tokens[index + 1]];
    if (token?.kind !== 'word') return token?.kind === 'value';
    if (!HAN.test(token.text)) return token.name || CAPITAL.test(token.text);
    return token.text.length > 1 || (next?.kind === 'word' && HAN.test(next.text) && !other.has(next));
  }
}

function withoutPunctuation(run: string): string {
  let end = run.length;
  while (end > 0 && '.:-'.includes(run.charAt(end - 1))) end--;
  return run.slice(0, end);
}
