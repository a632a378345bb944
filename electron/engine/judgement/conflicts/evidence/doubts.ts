import { isDate } from '../../claims/context';
import { mentions } from '../../claims/readings';
import { settingOf, mayBeField, type Setting } from '../../claims/subjects';
import { totalWeight, type Token } from '../../../text/tokens';
import { EXCEPTIONS } from '../../../text/lexicon';
import { CALENDAR } from '../value-rule';
import { lookAlike } from './look-alike';
import { isFiledUnder, isLight, knows, phraseFrom, sumsUp, tellsOfChange, type Opposition, type View } from './views';

const PLAIN_LENGTH = 4;
const SMALL_VOCABULARY = 1500;
const SETTING_DOUBT: Record<Setting, number> = { same: 0, open: 0.2, parallel: 0.4, rival: 3 };

/** Two claims, and what opposes them. */
export interface Case {
  x: View;
  y: View;
  opposition: Opposition;
}

function isOwn(token: Token | undefined, { other }: View, { a, b }: Opposition): token is Token {
  return (
    token?.kind === 'word' &&
    !token.cue.qualifier &&
    !token.cue.state &&
    !knows(other, token) &&
    !isLight(token) &&
    !a.includes(token) &&
    !b.includes(token)
  );
}

/** The shared words that a claim narrows with a word of its own: the "kiln" of "gas kiln". */
function narrowed(view: View, opposition: Opposition): string[] {
  const { key, body, lead } = view.claim;
  return [lead, key, body].flatMap((tokens) =>
    tokens.flatMap((token, index) => {
      const before = tokens[index - 1];
      if (token.kind !== 'word' || !knows(view.other, token) || !isOwn(before, view, opposition)) return [];
      // One character in common is mostly chance.
      const next = tokens[index + 1];
      if (token.text.length === 1 && index > 1 && !(next && knows(view.other, next))) return [];
      const isVerb = before.shape === 'word' && !before.name && /(?:s|ed)$/.test(before.text);
      return isVerb || token.start - before.end > 1 ? [] : [token.topic];
    }),
  );
}

function subjectOf({ claim, other }: View): Token[] {
  const leans = claim.lead.length > 0 && !claim.terms.some((term) => knows(other, term));
  const opening = leans ? claim.lead : claim.key.length > 0 ? claim.key : claim.terms;
  return opening.slice(0, opening[0]?.shape === 'character' ? 3 : 2);
}

function hasOwnSubject(view: View, opposition: Opposition): boolean {
  const subject = subjectOf(view);
  return subject.length > 0 && subject.every((token) => isOwn(token, view, opposition));
}

/** A cell or a nested field belongs to its row or its parent, and the other statement names neither. */
function isUnnamed(view: View): boolean {
  const { reading, claim, other } = view;
  if (!reading.claims[0]?.answersKey) return false;
  const parent = reading.context.labels.findLast(({ from, terms }) => from === 'parent' && terms.length > 0);
  if (parent) return !parent.terms.some((term) => mentions(other, term));
  if ((reading.entry.statement.table?.cells.length ?? 0) <= 2 || isFiledUnder(view)) return false;
  const subject = [...claim.lead, ...claim.key].filter((token) => reading.tokens.includes(token));
  return !subject.some((token) => knows(other, token));
}

function hasOwnName(view: View, opposition: Opposition): boolean {
  const { terms, lead } = view.claim;
  const named = [...lead, ...terms].some(
    (token, index, all) =>
      token.name &&
      isOwn(token, view, opposition) &&
      ![all[index - 1], all[index + 1]].some((part) => part?.name && knows(view.other, part)),
  );
  return named || terms.some((token) => token.kind === 'value' && !isDate(token) && !knows(view.other, token));
}

/** It holds in a case that the other does not speak of: "if paid by cheque", "for members". */
function hasOwnCondition({ reading, other }: View): boolean {
  if (reading.context.qualifiers.has('conditional') && !other.context.qualifiers.has('conditional')) return true;
  return reading.tokens.some(
    (token, index) =>
      token.cue.qualifier === 'conditional' &&
      (EXCEPTIONS.has(token.norm) || !phraseFrom(reading.tokens, index + 1, 1).some((word) => knows(other, word))),
  );
}

function hasOwnScope(view: View, opposition: Opposition): boolean {
  const { tokens } = view.reading;
  return tokens.some((token, index) => {
    if (token.kind !== 'relation' || !/^(?:for|on|in|at|from|with)$/.test(token.norm)) return false;
    const phrase = phraseFrom(tokens, index + 1, 1);
    return phrase.length > 0 && phrase.every((word) => isOwn(word, view, opposition));
  });
}

/** It tells of one occasion or of how things were, and of no change that stays. */
function isPassing(view: View, { kind }: Opposition): boolean {
  const { claim, reading } = view;
  const is = (qualifier: 'past' | 'episode'): boolean =>
    claim.qualifiers.has(qualifier) || reading.qualifiers.has(qualifier);
  if (tellsOfChange(view) || kind === 'lifted') return false;
  if (kind === 'state' || kind === 'removed') return claim.qualifiers.has('past') && !claim.state;
  return is('past') || is('episode') || claim.tense !== 'present';
}

function isDated({ reading }: View): boolean {
  return (
    !reading.longTerm ||
    reading.context.labels.some(({ dated }) => dated) ||
    reading.tokens.some((token) => isDate(token) && token.value?.dimension !== 'time')
  );
}

/** The more a memory speaks of, the more often two statements are alike by chance. */
function chanceIn({ reading }: View, setting: Setting): number {
  return Math.max(0, Math.log2(reading.census.size / SMALL_VOCABULARY)) * (setting === 'same' ? 0.2 : 0.3);
}

function isSummary({ x, y }: Case): boolean {
  return sumsUp(x.reading, y.reading) || sumsUp(y.reading, x.reading);
}

/** The doubts that follow from where two statements stand. They are quick to find, and often enough. */
export function leastDoubt(found: Case): number {
  if (isSummary(found)) return 0;
  const setting = settingOf(found.x.reading, found.y.reading);
  return SETTING_DOUBT[setting] + chanceIn(found.x, setting);
}

/** What speaks for two things or two occasions, each with its weight. */
export function doubtsAbout(found: Case): Record<string, number> {
  const { x, y, opposition } = found;
  const count = (test: (view: View, opposition: Opposition) => boolean): number =>
    Number(test(x, opposition)) + Number(test(y, opposition));
  const by = (times: number, one: number, both: number): number => [0, one, both][times] ?? 0;
  const [ofX, ofY] = [narrowed(x, opposition), narrowed(y, opposition)];
  const changes = tellsOfChange(x) || tellsOfChange(y);
  const summary = isSummary(found);
  const setting = summary ? 'same' : settingOf(x.reading, y.reading);
  const [first, second] = [x.reading.entry.statement, y.reading.entry.statement];
  const together = x.reading.context === y.reading.context && first.kind === second.kind && first.kind !== 'record';
  const keyed = [x, y].every(({ reading }) => reading.claims[0]?.answersKey);
  const ofValues = opposition.kind === 'value' || opposition.kind === 'name';
  return {
    contrast: opposition.named
      ? 0
      : ofX.some((topic) => ofY.includes(topic))
        ? changes || summary
          ? 0.7
          : 1.5
        : by(Math.sign(ofX.length) + Math.sign(ofY.length), 0.3, 0.5),
    subject: summary || opposition.named ? 0 : by(count(hasOwnSubject), 0.2, 0.9),
    name: by(count(hasOwnName), 0.25, summary ? 0.4 : 1),
    condition: by(count(hasOwnCondition), 1.8, 2),
    scope: by(count(hasOwnScope), 0.15, 0.7),
    pattern:
      (ofValues || opposition.kind === 'polarity') && !changes && !summary && lookAlike(x, y, opposition) ? 2 : 0,
    unreal: count(({ claim, reading }) => claim.qualifiers.has('unreal') || reading.qualifiers.has('unreal')) * 2,
    passing: count(isPassing) * 1.5,
    series:
      opposition.kind === 'value' &&
      !CALENDAR.has(opposition.a[0]?.value?.dimension ?? '') &&
      !changes &&
      count(isDated) === 2
        ? 1.2
        : 0,
    added:
      ofValues && !opposition.b.some(({ cue }) => cue.qualifier)
        ? count(({ claim }) => claim.qualifiers.has('additive'))
        : 0,
    setting: SETTING_DOUBT[setting],
    together: !together ? 0 : keyed || (ofValues && !changes) ? 2 : changes ? 0.7 : 1,
    field:
      keyed &&
      setting !== 'same' &&
      ((setting === 'parallel' && x.reading.context.file === y.reading.context.file) ||
        mayBeField(x.reading, y.reading))
        ? 1.5
        : 0,
    unnamed: opposition.named ? 0 : count(isUnnamed),
    rows: first.table && second.table && count(hasOwnSubject) > 0 ? 0.8 : 0,
    wordy:
      [x, y].reduce(
        (sum, { claim, other }) =>
          sum + Math.max(0, totalWeight(claim.terms.filter((term) => !knows(other, term))) - PLAIN_LENGTH),
        0,
      ) * 0.1,
    chance: summary ? 0 : chanceIn(x, setting),
    assistant: count(({ reading }) => reading.entry.statement.speaker === 'assistant'),
  };
}
