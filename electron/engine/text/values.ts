import { NO_CUE, type Value } from './lexicon';
import { DECIMAL_COMMA } from './pieces';
import type { Token } from './types';

/** A value, and the index of the first token after it. */
type Match = { value: Value; next: number } | null;

const CURRENCY_SIGNS = '$€£¥';
const MINUTES_PER_HOUR = 60;
const SECONDS_PER_DAY = 86_400;

const HAS_DECIMAL_COMMA = new RegExp(DECIMAL_COMMA);

function amountOf(digits: string): number {
  const plain = HAS_DECIMAL_COMMA.test(digits) ? digits.replaceAll('.', '').replace(',', '.') : digits;
  return parseFloat(plain.replaceAll(',', '').replace('−', '-'));
}

function isNumeral(token: Token | undefined): boolean {
  return token !== undefined && (token.shape === 'number' || token.cue.number !== undefined);
}

/** Digits or number words with their scales: "3.5k", "twenty-one", "两千五百". */
function readNumber(tokens: Token[], first: number): { amount: number; next: number } | null {
  const opening = tokens[first];
  if (!isNumeral(opening) && opening?.cue.scale !== 10) return null;
  let total = 0;
  let pending: number | null = null;
  let lastScale = 1;
  let next = first;
  for (let token = opening; token; token = tokens[++next]) {
    const { number, scale } = token.cue;
    const afterTens: boolean = pending !== null && pending >= 20 && pending % 10 === 0 && opening?.shape === 'word';
    if (token.shape === 'number' && next === first) pending = amountOf(token.text);
    else if (number !== undefined && (pending === null || (afterTens && number < 10)))
      pending = (pending ?? 0) + number;
    else if (number !== undefined && pending === 0 && total > 0) [pending, lastScale] = [number, 1];
    else if (scale !== undefined) {
      total = scale > lastScale ? (total + (pending ?? (total ? 0 : 1))) * scale : total + (pending ?? 1) * scale;
      [pending, lastScale] = [null, scale];
    } else if (!(token.text === '-' && afterTens && tokens[next + 1]?.cue.number)) break;
  }
  // In speech, a last Chinese digit counts in the place below the scale before it: 三千二 is 3,200.
  const place = opening?.shape === 'character' && lastScale >= 100 ? lastScale / 10 : 1;
  return { amount: total + (pending ?? 0) * place, next };
}

function timeOfDay(minutes: number, tokens: Token[], first: number, next: number): Match {
  const after = tokens[next]?.shape === 'character' ? undefined : tokens[next]?.cue.halfDay;
  const half = after ?? (tokens[first - 1]?.shape === 'character' ? tokens[first - 1]?.cue.halfDay : undefined);
  const amount = half === undefined ? minutes : (minutes % (12 * MINUTES_PER_HOUR)) + half * MINUTES_PER_HOUR;
  return { value: { dimension: 'time', amount }, next: after === undefined ? next : next + 1 };
}

function readQuantity(tokens: Token[], first: number): Match {
  const opening = tokens[first];
  const currency = opening && CURRENCY_SIGNS.includes(opening.text) ? opening.cue.unit : undefined;
  const number = readNumber(tokens, currency ? first + 1 : first);
  if (!opening || !number) return null;
  const { amount, next } = number;
  if (currency) return { value: { dimension: currency.dimension, amount }, next };

  const unitAt = tokens[next]?.text === '-' ? next + 1 : next;
  const after = tokens[unitAt];
  const unit = after?.cue.unit;
  if (after?.cue.halfDay !== undefined && after.shape !== 'character')
    return timeOfDay(amount * MINUTES_PER_HOUR, tokens, first, unitAt);
  if (unit?.dimension === 'time') {
    const half = tokens[unitAt + 1]?.cue.halfPast ? 1 : 0;
    return timeOfDay((amount + half / 2) * MINUTES_PER_HOUR, tokens, first, unitAt + 1 + half);
  }
  if (unit)
    return {
      value: { dimension: unit.dimension, amount: Number((amount * unit.size).toPrecision(12)) },
      next: unitAt + 1,
    };
  if (tokens[first - 1]?.cue.value?.dimension === 'month' || tokens[next]?.cue.value?.dimension === 'month') {
    return { value: { dimension: amount > 31 ? 'year' : 'day of the month', amount }, next };
  }
  // A lone 一 is more often part of a word than a count.
  if (opening.shape === 'character' && next === first + 1 && amount <= 1) return null;
  // Long runs of digits are identifiers, and would lose their last digits as numbers.
  const isCode = opening.shape === 'number' && /^0\d|\d{12}|\.\d+0$/.test(opening.text) && next === first + 1;
  return { value: { dimension: 'number', amount: isCode ? opening.text : amount }, next };
}

function readValue(tokens: Token[], first: number, token: Token): Match {
  const next = first + 1;
  if (token.value) return { value: token.value, next };
  if (token.shape === 'time') {
    const [hours = 0, minutes = 0, seconds = 0] = token.text.split(/[:：]/).map(Number);
    return timeOfDay(hours * MINUTES_PER_HOUR + minutes + seconds / 60, tokens, first, next);
  }
  if (token.shape === 'schedule') {
    const [minutes = 0, hours = 0] = token.text.split(' ').map(Number);
    return { value: { dimension: 'time', amount: hours * MINUTES_PER_HOUR + minutes }, next };
  }
  if (token.shape === 'dotted') {
    return {
      value: {
        dimension: token.text.split('.').length === 4 ? 'address' : 'number',
        amount: token.text.replace(/^v/, ''),
      },
      next,
    };
  }
  const { aroundHour } = token.cue;
  const following = aroundHour !== undefined || token.norm === 'net' ? readNumber(tokens, next) : null;
  if (following && aroundHour !== undefined && following.amount <= 12)
    return timeOfDay(following.amount * MINUTES_PER_HOUR + aroundHour, tokens, first, following.next);
  // Payment terms: "net 30".
  if (following && following.amount <= 120 && token.norm === 'net' && !tokens[following.next]?.cue.unit)
    return { value: { dimension: 'duration', amount: following.amount * SECONDS_PER_DAY }, next: following.next };
  const listed = token.cue.value;
  if (listed) return listed.dimension === 'month' && token.text === 'may' ? null : { value: listed, next };
  return readQuantity(tokens, first);
}

/** Joins the tokens that spell one value into one token. */
export function withValues(tokens: Token[], text: string): Token[] {
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length;) {
    const token = tokens[index];
    if (!token) break;
    const isPlainWord = token.shape === 'word' && token.cue === NO_CUE && token.norm !== 'net';
    const match = isPlainWord ? null : readValue(tokens, index, token);
    if (!match) {
      joined.push(token);
      index++;
      continue;
    }
    const { value, next } = match;
    const halfDay = value.dimension === 'time' && joined.at(-1)?.cue.halfDay !== undefined ? joined.pop() : undefined;
    const start = (halfDay ?? token).start;
    const end = tokens[next - 1]?.end ?? token.end;
    const norm = `${value.dimension}=${value.amount}`;
    joined.push({
      kind: 'value',
      norm,
      text: text.slice(start, end),
      start,
      end,
      shape: token.shape === 'schedule' ? token.shape : 'dotted',
      cue: token.cue,
      name: false,
      value,
    });
    index = next;
  }
  return joined.slice();
}
