import { isContent } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import { denial } from '../conflicts/frames';
import { EXCLUSIVE } from '../language/lexicon';
import type { Signals } from './combiner';
import type { Probe } from './probes';
import { tellsOfChange, type Suspect } from './suspects';
import { mean, type WordCover } from './words';

/** How much of what a statement's best clause is about, names and values aside, the other is about too. */
function topicCover(own: Reading, other: Reading, cover: WordCover): number {
  const covers = own.claims.map(({ terms, key }, at) => {
    const topic = terms.filter(
      (term) => !term.name || key.includes(term) || term === own.tokens[0] || mentions(other, term.norm),
    );
    const found = cover(topic, own, other);
    // One word alone proves less than several, and a later clause less than the first.
    return (mean(found) * found.length) / (found.length + (at === 0 ? 0.5 : 1.5));
  });
  return Math.max(0, ...covers);
}

/** What structure, words and embeddings say of a pair in any language, each from 0 to 1. */
export function signalsOf(suspect: Suspect, probes: Probe[], cover: WordCover): Signals {
  const { overlap, likeness, clash, standing } = suspect;
  const [a, b] = [suspect.a.reading, suspect.b.reading];
  const either = (test: (own: Reading, other: Reading) => boolean): number => Number(test(a, b) || test(b, a));
  const both = (test: (own: Reading, other: Reading) => boolean): number => Number(test(a, b) && test(b, a));
  const probed = (kind: Probe['kind']): number => Number(probes.some((probe) => probe.kind === kind));
  const denies = ({ claims }: Reading): boolean => claims.some((claim) => denial(claim));
  const topics = [topicCover(a, b, cover), topicCover(b, a, cover)];
  const setting = settingOf(a, b);
  return {
    likeness,
    standing,
    sharedWords: overlap.most,
    sharedWeight: Math.min(overlap.weight, 4) / 4,
    topicOfOne: Math.max(...topics),
    topicOfBoth: Math.min(...topics),
    suspectedByRules: Number(clash !== null),
    otherValue: probed('value'),
    otherState: probed('state'),
    otherName: probed('name'),
    oneDenies: Number(denies(a) !== denies(b)),
    change: either(tellsOfChange),
    absolute: either(({ tokens }) => tokens.some(({ norm }) => EXCLUSIVE.has(norm))),
    addition: either(({ claims }) => claims.some(({ qualifiers }) => qualifiers.has('additive'))),
    event: either((own) => !tellsOfChange(own) && (own.claims[0]?.tense === 'event' || own.qualifiers.has('episode'))),
    sameList: Number(a.context === b.context),
    sameFile: Number(a.context.file === b.context.file),
    parallel: Number(setting === 'parallel'),
    inIndex: either(({ context }) => context.file.role === 'index'),
    ownNames: both(({ tokens }, other) => tokens.some(({ name, norm }) => name && !mentions(other, norm))),
    ownOpening: both(({ tokens }, other) => !mentions(other, tokens.find(isContent)?.norm ?? '')),
    ownKeys: both(({ claims }, other) => claims[0]?.key.some(({ norm }) => !mentions(other, norm)) === true),
    sameValue: either(({ claims }, other) =>
      claims.some(({ values }) => values.some(({ norm }) => other.norms.has(norm))),
    ),
    pointer: either(({ entry }) => entry.statement.links.length > 0 || entry.statement.kind === 'description'),
  };
}
