import { isContent } from '../claims/claims';
import type { Reading } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import type { Token } from '../../text/tokens';
import { coverage, knows, rarityOf, sumsUp } from '../conflicts/evidence/views';
import type { Features } from './trees';

const QUALIFIERS = ['conditional', 'unreal', 'past', 'episode', 'additive', 'change'] as const;
const SETTINGS = ['same', 'open', 'parallel', 'rival'];

/** One statement's words, held against another statement. */
function sideOf(own: Reading, other: Reading): Features {
  const words = own.tokens.filter(({ kind }) => kind === 'word');
  const values = own.tokens.filter(({ kind }) => kind === 'value');
  const content = own.tokens.filter(isContent);
  const isKnown = (token: Token): boolean => knows(other, token);
  const weigh = (tokens: Token[]): number => tokens.reduce((sum, token) => sum + rarityOf(token, own), 0);
  const shared = words.filter(isKnown);
  const unshared = words.filter((word) => !isKnown(word));
  const label = own.context.labels.findLast(({ terms }) => terms.length > 0)?.terms ?? [];
  const side: Features = {
    length: weigh(words),
    covered: coverage(words, other),
    opening: coverage(words.slice(0, words[0]?.shape === 'character' ? 4 : 2), other),
    shared: weigh(shared),
    sharedInText: weigh(words.filter(({ topic }) => other.topics.has(topic))),
    rarest: Math.max(0, ...shared.map((word) => rarityOf(word, own))),
    unshared: weigh(unshared),
    runs: content.filter((token, at) => isKnown(token) && isKnown(content[at + 1] ?? token)).length,
    sharedNames: shared.filter(({ name }) => name).length,
    ownNames: unshared.filter(({ name }) => name).length,
    sharedValues: values.filter(isKnown).length,
    ownValues: values.filter((value) => !isKnown(value)).length,
    labelInText: label.filter((term) => other.norms.has(term)).length / (label.length || 1),
    clauses: own.claims.length,
    negated: Number(own.claims.some(({ negation }) => negation)),
    former: Number(own.claims.some(({ former }) => former.length > 0)),
    keyed: Number(own.claims[0]?.answersKey === true),
    row: Number(own.entry.statement.table !== undefined),
    journal: Number(!own.longTerm),
    index: Number(own.context.file.role === 'index'),
    dated: Number(own.context.labels.some(({ dated }) => dated)),
    updates: Number(own.context.updates),
  };
  for (const cue of QUALIFIERS)
    side[cue] = Number(own.qualifiers.has(cue) || own.claims.some(({ qualifiers }) => qualifiers.has(cue)));
  return side;
}

/** The lesser and the greater of each feature, so that the order of two sides does not matter. */
export function eitherWay(a: Features, b: Features): Features {
  const features: Features = {};
  for (const [name, value] of Object.entries(a)) {
    features[`${name}Min`] = Math.min(value, b[name] ?? 0);
    features[`${name}Max`] = Math.max(value, b[name] ?? 0);
  }
  return features;
}

/** How two statements are alike in words, cues and place. No feature names a word, so they carry to any subject. */
export function pairFeatures(a: Reading, b: Reading): Features {
  return Object.assign(eitherWay(sideOf(a, b), sideOf(b, a)), {
    sameFile: Number(a.context.file === b.context.file),
    sameSection: Number(a.context === b.context),
    sumsUp: Number(sumsUp(a, b) || sumsUp(b, a)),
    settingApart: SETTINGS.indexOf(settingOf(a, b)),
    characters: Number(a.tokens.some(({ shape }) => shape === 'character')),
  });
}
