import type { State } from '../../text/languages/types';
import { OPPOSITES } from '../../text/lexicon';
import { isContent } from '../../text/tokens';
import type { Token } from '../../text/types';
import type { Clause } from './clauses';

const NEGATED: Record<State, State> = { on: 'off', off: 'on', open: 'done', done: 'open' };
const MODAL = /^(?:must|should|can|will|may|必须|应该|可以|会)$/;

export function negationsIn({ body }: Clause): Token[] {
  return body.filter(({ kind }) => kind === 'negation');
}

/** In "paused jobs are kept" and "40 active users", a status word picks out a thing and says nothing of its state. */
function modifies(body: Token[], index: number): boolean {
  if (body[index]?.shape === 'sign' || body[index + 1]?.kind !== 'word') return false;
  const before = body[index - 1]?.kind;
  const hasVerb = body.slice(index + 1).some(({ kind }) => kind === 'copula' || kind === 'value');
  return before === 'value' || before === 'relation' || hasVerb;
}

/** The status that a clause gives, and the words that give it. What "can be paused" is not so yet. */
export function stateIn(clause: Clause): { state: State; tokens: Token[] } | undefined {
  const { body } = clause;
  if (body.some(({ norm }) => MODAL.test(norm))) return undefined;
  const words = body.filter((token, index) => token.cue.state && !modifies(body, index));
  // A word outranks the emoji beside it: "✅ Sync disabled".
  const state = (words.findLast(({ shape }) => shape !== 'sign') ?? words[0])?.cue.state;
  const negations = negationsIn(clause);
  const tokens = body.filter((token) => words.includes(token) || negations.includes(token));
  return state && { state: negations.length > 0 ? NEGATED[state] : state, tokens };
}

/** A word with an opposite, where it is what the clause says. In its subject it would pick one of two things. */
export function oppositeIn({ key, body }: Clause): Token | undefined {
  const words = body.filter(isContent);
  const wanted = words.findIndex(({ norm }) => /^(?:prefer|want|like|喜欢)/.test(norm));
  return words.find((token, index) => {
    if (!OPPOSITES.has(token.norm) || (index === 0 && key.length === 0)) return false;
    const isLiking = OPPOSITES.get(token.norm) === 'lik' || OPPOSITES.get(token.norm) === '喜欢';
    return index === words.length - 1 || isLiking || (wanted >= 0 && index === wanted + 1);
  });
}
