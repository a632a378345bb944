import { Tokenizer } from '@huggingface/tokenizers';

/** More characters than any token has on average, so that a huge text is cut before it is tokenised. */
const CHARACTERS_PER_TOKEN = 16;

/** Turns a text into token ids between the model's markers. It keeps its first `limit` tokens. */
export function tokeniser(definition: object, limit: number): (text: string) => number[] {
  const tokenizer = new Tokenizer(definition, {});
  const markers = tokenizer.encode('').ids;
  const idsOf = (text: string): number[] =>
    tokenizer.encode(text.slice(0, limit * CHARACTERS_PER_TOKEN), { add_special_tokens: false }).ids.slice(0, limit);
  return (text) => [...markers.slice(0, 1), ...idsOf(text), ...markers.slice(-1)];
}
