import { isContent, type Claim } from '../../claims/claims';
import { settingOf } from '../../claims/subjects';
import { totalWeight, type Token } from '../../../text/tokens';
import { EXCLUSIVE, MANY_VALUED } from '../../../text/lexicon';
import { hasOneAnswer, jobOf } from '../../language/topics';
import { denial } from '../frames';
import { coverage, hasTopic, knows, phraseFrom, sumsUp, tellsOfChange, type Opposer, type View } from './views';

const IN_CHARGE = '#charge';
const POSSESSIVE = /['’]s$/;

function isName(token: Token): boolean {
  return token.kind === 'word' && (token.name || jobOf(token.norm) !== undefined);
}

/** The runs of names in a clause, of which the other statement knows no part. */
function ownNames({ claim, other }: View): Token[][] {
  const runs: Token[][] = [];
  claim.body.forEach((token, index) => {
    if (!isName(token)) return;
    const before = claim.body[index - 1];
    if (before && isName(before)) runs.at(-1)?.push(token);
    else runs.push([token]);
  });
  const isOld = (token: Token): boolean => other.claims.some(({ former }) => hasTopic(former, token));
  return runs.filter((run) =>
    run.every((token) => (!knows(other, token) || isOld(token)) && !POSSESSIVE.test(token.text)),
  );
}

/** The grammar word before a name, which says what part it plays. */
function hingeOf({ claim }: View, [first]: Token[]): Token | undefined {
  return claim.body.slice(0, first ? claim.body.indexOf(first) : 0).findLast(({ kind }) => kind !== 'filler');
}

function isExclusive({ reading }: View): boolean {
  return reading.tokens.some(({ norm }) => EXCLUSIVE.has(norm));
}

/** What a clause says that something has become, whether or not it looks like a name. */
function newValue({ claim }: View): Token[] {
  const { body, qualifiers } = claim;
  const hinge = body.findLastIndex(
    ({ kind, norm }) =>
      kind === 'becomes' ||
      (qualifiers.has('change') &&
        (kind === 'copula' || norm === 'to' || norm === 'use' || norm === '用' || norm === 'in')),
  );
  return hinge < 0 ? [] : phraseFrom(body, hinge + 1, 1).slice(0, 6);
}

/** The new one of "prose instead of lists", or of "Yuki took over from Mateus". */
function wordsBeforeFormer({ claim: { body, former } }: View): Token[] {
  const [marker] = former;
  const at = body.findLastIndex(({ start }) => start < (marker?.start ?? 0));
  const [opening] = body;
  const takesOver = body.some(({ topic }) => topic === IN_CHARGE);
  return takesOver && opening?.kind === 'word' ? [opening] : phraseFrom(body, at, -1);
}

/** One says that it moved on from the very thing that the other still gives. */
export const replaced: Opposer = (newer, older) => {
  if (newer.claim.former.length === 0 || older.claim.tense !== 'present') return null;
  const former = newer.claim.former.filter(({ kind }) => kind === 'word');
  const old = older.claim.terms.filter((term) => hasTopic(former, term));
  if (old.length === 0 || denial(older.claim) || older.reading.claims.some((claim) => claim.former.length > 0))
    return null;
  const fresh =
    ownNames(newer)[0] ?? [newValue(newer), wordsBeforeFormer(newer)].find(({ length }) => length > 0) ?? [];
  if (fresh.length === 0 || coverage(fresh, older.reading) > 0.4) return null;
  const known = old.some(isName) ? 1 : coverage(former, older.reading);
  const strength = known * 2 - 1.8 + (old.some(isName) ? 0.4 : 0) + (newer.claim.qualifiers.has('change') ? 0.3 : 0);
  return { kind: 'replaced', a: fresh, b: old, strength, named: old.some(isName) };
};

/** Another person, place or tool in the same part. */
export const otherName: Opposer = (x, y) => {
  if (denial(x.claim) || denial(y.claim) || x.claim.qualifiers.has('additive') || y.claim.qualifiers.has('additive'))
    return null;
  const summary = sumsUp(x.reading, y.reading);
  const isTelling = ({ topic, norm }: Token): boolean => hasOneAnswer(topic) || jobOf(norm) !== undefined;
  if (!x.claim.answersKey && !tellsOfChange(y) && !summary && !x.claim.terms.some(isTelling)) return null;
  if (!x.claim.body.some(isName) || !y.claim.body.some(isName)) return null;
  const [ofX, ofY] = [ownNames(x), ownNames(y)];
  const sole = isExclusive(x) || isExclusive(y);
  for (const a of ofX) {
    const job = a.map(({ norm }) => jobOf(norm)).find((found) => found !== undefined);
    const b = job === undefined ? undefined : ofY.find((run) => run.some(({ norm }) => jobOf(norm) === job));
    if (b) return { kind: 'name', a, b, strength: (sole ? 0.6 : 0) + (x.claim.answersKey ? 0.3 : 0) };
  }
  const [[a], [b]] = [ofX, ofY];
  if (!a || !b || ofX.length > 1 || ofY.length > 1 || (a[0]?.shape === 'literal') !== (b[0]?.shape === 'literal'))
    return null;
  const shared = x.claim.terms.filter((term) => hasTopic(y.claim.terms, term));
  if (shared.some((term) => MANY_VALUED.has(term.norm))) return null;
  const [hingeA, hingeB] = [hingeOf(x, a), hingeOf(y, b)];
  const fillsKey = x.claim.answersKey && !hingeA;
  const oneAnswer =
    shared.some(({ topic }) => hasOneAnswer(topic)) &&
    (shared.length > 1 ||
      x.claim.terms.some((term) => term.name && knows(y.reading, term)) ||
      y.claim.terms.some((term) => term.name && knows(x.reading, term)));
  const changes = tellsOfChange(y) && (!hingeB || hingeB.kind !== 'word' || hingeB.norm === 'use');
  const samePart = hingeA !== undefined && hingeA.norm === hingeB?.norm;
  if (!oneAnswer && !changes && !(fillsKey && sole) && !(summary && samePart)) return null;
  const strength = -0.9 + (oneAnswer ? 0.7 : 0) + (samePart || fillsKey ? 0.5 : 0) + (sole ? 0.3 : 0);
  return { kind: 'name', a, b, strength };
};

/** Who is in charge by a clause: the value of its key, the name after "to" or "by", or the words before the verb. */
function holderOf({ claim }: View, other: Claim): Token[] {
  const { key, body } = claim;
  const isOwn = (token: Token): boolean => !hasTopic(other.terms, token);
  if (key.some(({ topic }) => topic === IN_CHARGE)) return phraseFrom(body, 0, 1).filter(isOwn);
  const verb = body.findIndex(({ topic }) => topic === IN_CHARGE);
  if (verb < 0) return [];
  const agent = body.findIndex(
    (token, index) => index > verb && /^(?:to|by)$/.test(token.norm) && body[index + 1]?.name,
  );
  const words = agent < 0 ? phraseFrom(body, verb - 1, -1) : phraseFrom(body, agent + 1, 1);
  return words.filter((word) => isOwn(word) && (word.shape === 'character' || /^\p{Lu}/u.test(word.text)));
}

/** Two people in charge of one thing. */
export const otherHolder: Opposer = (x, y) => {
  const a = holderOf(x, y.claim);
  const b = a.length > 0 ? holderOf(y, x.claim) : [];
  if (b.length === 0 || denial(x.claim) || denial(y.claim) || coverage(b, x.reading) > 0.4) return null;
  const duty = x.claim.terms.filter((term) => term.topic !== IN_CHARGE && !a.includes(term));
  const known = duty.length > 0 ? coverage(duty, y.reading) : Number(settingOf(x.reading, y.reading) === 'same');
  return known >= 0.7 ? { kind: 'name', a, b, strength: 0 } : null;
};

/** A clause as an attribute and its answer: on either side of its colon, or of its last "is", "uses" or "in". */
function slotOf({ answersKey, key, body }: Claim): { attribute: Token[]; answer: Token[] } {
  if (answersKey) return { attribute: key, answer: body.filter(isContent) };
  const hinge = body.findLastIndex(
    ({ kind, norm }) => kind === 'copula' || kind === 'relation' || norm === 'use' || norm === '用',
  );
  return {
    attribute: body.slice(0, Math.max(hinge, 0)).filter(isContent),
    answer: body.slice(hinge + 1).filter(isContent),
  };
}

/** A key's value in one, and in the other that key with what it has become. It needs no capitals to go by. */
export const otherAnswer: Opposer = (keyed, changed) => {
  if (!changed.claim.qualifiers.has('change') || denial(keyed.claim) || denial(changed.claim) || keyed.claim.state)
    return null;
  const { attribute, answer: a } = slotOf(keyed.claim);
  const b = newValue(changed).filter((token) => !hasTopic(attribute, token));
  if (
    a.length === 0 ||
    b.length === 0 ||
    totalWeight(a) > 3.5 ||
    keyed.claim.values.length + changed.claim.values.length > 0
  )
    return null;
  if (coverage(a, changed.reading) > 0.4 || coverage(b, keyed.reading) > 0.4) return null;
  return coverage(
    attribute.filter(({ name }) => !name),
    changed.reading,
  ) >= 0.5
    ? { kind: 'name', a, b, strength: 0 }
    : null;
};
