import type { Day } from '../../documents/types';
import { type Dating, datingOf } from '../dating';
import { type Assertion, type Contradiction, entriesOf, isEditable, type Side } from '../types';
import type { Claimed, ContestedFact } from './same-fact';

const ROLE_ORDER = ['index', 'identity', 'store', 'journal'];
const NO_ADVICE = 'Nothing shows which of them is newer.';
const LIST = new Intl.ListFormat('en-GB');

/** The always-loaded line comes first, and a journal's last. */
function byRole(a: Claimed, b: Claimed): number {
  const inPaths = Number(a.file.path > b.file.path) - Number(a.file.path < b.file.path);
  return (
    ROLE_ORDER.indexOf(a.file.role) - ROLE_ORDER.indexOf(b.file.role) ||
    inPaths ||
    a.statement.start - b.statement.start
  );
}

/** The words of a statement that give its value. */
export function valueText({ statement, claim: { span } }: Assertion): string {
  return span ? statement.text.slice(span.start, span.end) : '';
}

function natureOf(entries: Assertion[]): string {
  const { type, dimension } = entries[0]?.claim ?? {};
  const quoted = (entry: Assertion): string =>
    entry.claim.span ? `“${valueText(entry)}”` : entry.statement.checked ? 'ticked off' : 'not ticked off';
  const [first = '', second = '', ...more] = entries.map(quoted);
  if (type === 'polarity' && entries.some(({ claim }) => !claim.span))
    return 'One says so, and the other says the opposite.';
  const key = entries.map(({ claim }) => claim.key).find(Boolean);
  const sort =
    type === 'figure' ? dimension?.replace(/ in .*|,.*/, '').replace(/.*month$|^part of the day/, 'date') : 'value';
  const property = key ? `“${key}”` : `The ${type === 'state' ? 'status' : sort}`;
  return more.length > 0
    ? `${property} has ${entries.length} values: ${LIST.format([first, second, ...more])}.`
    : `${property} is ${first} in one and ${second} in the other.`;
}

/** A contradiction with just some of its statements. Undefined unless two sides are left. */
export function narrowedTo(whole: Contradiction, stays: (entry: Assertion) => boolean): Contradiction | undefined {
  if (entriesOf(...whole.sides).every(stays)) return whole;
  const [a, b, ...more] = whole.sides.flatMap((side): Side | [] => {
    const [entry, ...copies] = entriesOf(side).filter(stays);
    return entry ? { ...side, entry, copies } : [];
  });
  const nature = natureOf([a, b, ...more].flatMap((side) => side?.entry ?? []));
  return a && b && { ...whole, sides: [a, b, ...more], nature, recommended: null, why: NO_ADVICE };
}

interface Contender {
  claims: Claimed[];
  /** Its latest. */
  dating: Dating | null;
}

/** In order of their weight. The first that holds for just one side recommends it. */
const REASONS: ((own: Contender, others: Contender[]) => string | false | undefined)[] = [
  ({ claims }) => {
    const rules = claims.find(({ file }) => file.role === 'identity' && !file.isOutside);
    return rules && `${rules.file.path} sets the rules, and only you change it.`;
  },
  ({ claims }, others) =>
    claims.some(({ claim }) => others.some((other) => other.claims[0]?.claim.value === claim.former.join(' '))) &&
    'It gives the other value as the old one.',
  ({ claims }, others) =>
    others.every((other) => other.claims.every(({ sums }) => claims.some((own) => !own.sums && own.file === sums))) &&
    'It is the file itself, and a summary tends to stay as it was when its file is updated.',
  ({ claims, dating }) =>
    claims.some(({ kind }) => kind === 'record') &&
    `It is the latest word on this${dating ? `, from ${dating.day}` : ''}, and nothing shows another to be newer.`,
  ({ dating }, others) =>
    dating !== null &&
    others.every((other) => other.dating && other.dating.day < dating.day) &&
    `It is newer, from ${dating.day}.`,
  ({ claims }) => claims.some(({ claim }) => claim.isChange) && 'It is worded as a change.',
  ({ claims }) => claims.some(({ context }) => context.isUpdate) && 'It stands under a heading that announces changes.',
  ({ claims }) =>
    claims[0]?.claim.value === 'done' && 'Work is open before it is done, so this is probably the later word.',
  ({ claims }) => claims.some(({ file }) => file.isOutside) && 'It is an instruction, which overrules memory.',
];

function recommend(contenders: Contender[]): { winner?: Contender; why: string } {
  for (const reason of REASONS) {
    const [first, ...others] = contenders.flatMap((winner) => {
      const why = reason(
        winner,
        contenders.filter((other) => other !== winner),
      );
      return why ? { winner, why } : [];
    });
    if (first && others.length === 0) return first;
  }
  return { why: NO_ADVICE };
}

/** Undefined where no answer could change anything, since no side can be edited or is more than a record. */
export function contradictionOf(
  { frame, confidence }: ContestedFact,
  values: Claimed[][],
  today: Day,
): Contradiction | undefined {
  const contenders = values
    .map((claims): Contender => {
      const datings = claims.flatMap((each) => datingOf(each, today) ?? []);
      return { claims: claims.toSorted(byRole), dating: datings.sort((a, b) => b.day.localeCompare(a.day))[0] ?? null };
    })
    .sort(({ claims: [a] }, { claims: [b] }) => (a && b ? byRole(a, b) : 0));
  const { winner, why } =
    confidence === 'likely'
      ? recommend(contenders)
      : { winner: undefined, why: 'They may be about two things, or both be true.' };
  // Only A or B can be recommended, so a later winner takes B's place.
  if (winner && contenders.indexOf(winner) > 1)
    contenders.splice(1, 0, ...contenders.splice(contenders.indexOf(winner), 1));
  const [a, b, ...more] = contenders.flatMap(({ claims, dating }): Side | [] => {
    const [entry, ...copies] = claims.map(({ file, statement, claim, kind }) => ({ file, statement, claim, kind }));
    return entry ? { entry, copies, date: dating?.day ?? null } : [];
  });
  if (values.flat().every((each) => each.file.isOutside && !isEditable(each))) return undefined;
  if (!a || !b || (confidence === 'possible' && !values.flat().some(isEditable))) return undefined;
  return {
    sides: [a, b, ...more],
    fact: frame,
    nature: natureOf([a, b, ...more].map(({ entry }) => entry)),
    recommended: winner ? (winner === contenders[0] ? 'a' : 'b') : null,
    why,
    confidence,
  };
}
