import { isContent, type Claim } from '../claims/claims';
import { isDate } from '../claims/context';
import { mentions, type Reading } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import { totalWeight, type Token } from '../../text/tokens';
import { COMMON_ATTRIBUTES } from '../../text/lexicon';
import { has, type Difference } from './frames';

/** A claim about how things are: not a denial, a wish, a memory or one more of several. */
function isPlain({ negation, qualifiers, tense }: Claim): boolean {
  if (negation || [...qualifiers].some((qualifier) => qualifier !== 'change')) return false;
  return qualifiers.has('change') || tense === 'present';
}

/** The run of names that a clause gives as its value: after "is", or after a preposition once it has announced a change. */
function namedValue(claim: Claim, labelled: Reading): { names: Token[]; firm: boolean } | null {
  const { body } = claim;
  const first = body.findIndex(
    (token, index) => index > 0 && token.name && !mentions(labelled, token.norm) && !body[index - 1]?.name,
  );
  if (first < 0) return null;
  const end = body.findIndex((token, index) => index > first && !token.name);
  const hinge = body.slice(0, first).findLast((token) => token.kind !== 'filler');
  if (hinge?.text.endsWith("'s") || body[first]?.text.endsWith("'s")) return null;
  const firm = (hinge?.kind === 'copula' && end < 0) || hinge?.kind === 'becomes' || claim.qualifiers.has('change');
  return { names: body.slice(first, end < 0 ? undefined : end), firm };
}

function otherName(claim: Claim, labelled: Reading, prose: Reading): Difference | null {
  const value = claim.body.filter(isContent);
  if (value.length === 0 || !value.every((token) => token.name) || value.some((token) => mentions(prose, token.norm)))
    return null;
  if (claim.key.every((token) => token.name) || !claim.key.every((token) => mentions(prose, token.norm))) return null;
  for (const clause of prose.claims) {
    const named =
      isPlain(clause) && claim.key.some((token) => has(clause.terms, token)) ? namedValue(clause, labelled) : null;
    if (!named || named.names[0]?.shape !== value[0]?.shape) continue;
    const before = clause.terms.filter((term) => term.start < (named.names[0]?.start ?? 0));
    // The key has to come before the name, and nobody else may own it: "Acme's accountant is ...".
    if (
      !before.some((term) => has(claim.key, term)) ||
      before.some((term) => term.name && !mentions(labelled, term.norm))
    )
      continue;
    const unexplained = totalWeight(before.filter((term) => !mentions(labelled, term.norm)));
    const firm = named.firm && unexplained <= (totalWeight(claim.key) - 1) * 2;
    if (firm || totalWeight(claim.key) >= 2)
      return { kind: 'name', a: value, b: named.names, confidence: firm ? 'likely' : 'possible' };
  }
  return null;
}

function otherQuantity(claim: Claim, subject: Token[], labelled: Reading, prose: Reading): Difference | null {
  const [own] = claim.values;
  const dimension = own?.value?.dimension;
  if (
    !own ||
    claim.values.length > 1 ||
    dimension === 'frequency' ||
    (isDate(own) && dimension !== 'time') ||
    prose.norms.has(own.norm)
  )
    return null;
  // A bare number is comparable only through the thing that it counts.
  const counted = ({ body }: Claim, token: Token): string | undefined =>
    dimension === 'number' ? body[body.indexOf(token) + 1]?.norm : dimension;
  const kind = counted(claim, own);
  const ofKind = ({ claims }: Reading): { clause: Claim; token: Token }[] =>
    claims.flatMap((clause) =>
      clause.values
        .filter((token) => token.value?.dimension === dimension && counted(clause, token) === kind)
        .map((token) => ({ clause, token })),
    );
  const [rival, ...more] = ofKind(prose);
  if (
    !kind ||
    !rival ||
    more.length > 0 ||
    ofKind(labelled).length > 1 ||
    !isPlain(rival.clause) ||
    has(claim.former, rival.token)
  )
    return null;
  const attribute = claim.key.filter((token) => !subject.includes(token));
  const namesAttribute = attribute.length > 0 && attribute.every((token) => prose.norms.has(token.norm));
  const named = subject.every((token) => has(rival.clause.terms, token));
  const unexplained = totalWeight(rival.clause.terms.filter((term) => !mentions(labelled, term.norm)));
  const firm =
    (namesAttribute && unexplained <= 4) ||
    (named && dimension === 'time' && totalWeight(subject) >= 2 && unexplained <= 1);
  return { kind: 'value', a: [own], b: [rival.token], confidence: firm ? 'likely' : 'possible' };
}

/** A table cell or a "key: value" line, against a sentence that mentions its key in passing and gives another value. */
export function againstProse(labelled: Reading, prose: Reading): Difference | null {
  const [first] = labelled.claims;
  if (!first?.answersKey || prose.claims[0]?.answersKey) return null;
  const subject = labelled.entry.statement.table
    ? first.key.filter((token) => labelled.tokens.includes(token))
    : first.key;
  if (subject.length === 0 || !subject.every((token) => mentions(prose, token.norm))) return null;
  if (
    [...prose.qualifiers, ...labelled.qualifiers].some((qualifier) => qualifier !== 'change') ||
    prose.entry.statement.speaker === 'assistant'
  )
    return null;
  const setting = settingOf(labelled, prose);
  if (setting === 'rival' || setting === 'parallel') return null;
  if (setting === 'open' && subject.every((token) => COMMON_ATTRIBUTES.has(token.norm))) return null;
  for (const claim of labelled.claims) {
    if (!claim.answersKey || !isPlain(claim)) continue;
    const difference = otherName(claim, labelled, prose) ?? otherQuantity(claim, subject, labelled, prose);
    if (difference) return difference;
  }
  return null;
}
