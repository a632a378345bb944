import { addTo, groupBy, unique } from '../collections';
import { textField } from '../documents/fields';
import { asMemory } from '../instructions/naming';
import { type Claim, exclude } from '../judgement/claims/claim';
import { contradictionOf } from '../judgement/contradictions/explain';
import type { Claimed } from '../judgement/contradictions/same-fact';
import { type ParsedEntry, ParsedCorpus } from '../judgement/parsed-entries';
import { entriesOf, type Side, type SourceFile } from '../judgement/types';
import { corpusOf } from '../plan/audit';
import type { Desk, Stretch } from '../desk/desk';
import { type Result, resultsOfKeeping } from '../rules/corrections/results';
import { rewrite } from '../rules/corrections/source';
import { isContent, tokenize } from '../text/tokens';
import { stemOf } from '../tree/paths';
import type { Joint } from './joint';
import type { PlacedDisagreement, Position } from './types';

const ABOUT_USER = /^(?:about )?(?:the |my )?(?:user|owner|me)\b|^用户/i;
const USER = ['user', 'owner', '用户'];
const PRONOUNS = ['i', 'she', 'he', '我'];

const wordsOf = (text: string): string[] =>
  tokenize(text)
    .filter(isContent)
    .map(({ norm }) => norm);

function isProfile({ describes, document, path }: SourceFile): boolean {
  return describes === 'user' || /^user(?:$|[-_ ])/i.test(textField(document, 'type') ?? stemOf(path));
}

/** Whether a line that names no subject is about the person. One under a heading that names something else is not. */
function isPersonal({ file, statement, context }: ParsedEntry, names: string[]): boolean {
  if (context.labels.some(({ terms }) => !terms.every((term) => names.includes(term)))) return false;
  const isTitled = statement.headings.some((heading) => ABOUT_USER.test(heading));
  return isProfile(file) || file.isOutside === true || isTitled || context.labels.length > 0;
}

/** The words of the name that a profile gives. */
function namesIn(entries: ParsedEntry[]): string[] {
  const [key] = wordsOf('name');
  const given = entries.flatMap((entry) => (isProfile(entry.file) && isPersonal(entry, []) ? entry.claims : []));
  return unique(
    given.flatMap(({ type, terms, value }) => (type === 'name' && terms.join() === key ? wordsOf(value) : [])),
  );
}

/** The property that a claim gives the person. Undefined where it may be about anything else. */
function propertyOf(entry: ParsedEntry, claim: Claim, names: string[]): string | undefined {
  const [subject = ''] = claim.terms;
  if (claim.isWeak || claim.type === 'state') return undefined;
  if (!names.includes(subject) && !USER.includes(subject) && !isPersonal(entry, names)) return undefined;
  // A sentence after a field carries the field's key along: "Name: Ann. Lives in Leeds".
  const key = claim.key ? [] : wordsOf(entry.claims[0]?.key ?? '');
  const ofPerson = [...names, ...USER, ...PRONOUNS, ...key];
  const terms = claim.terms.slice(claim.terms.findIndex((term) => !ofPerson.includes(term)));
  if (terms.every((term) => ofPerson.includes(term))) return undefined;
  return [claim.type, claim.dimension, ...(claim.type === 'polarity' ? terms : terms.toSorted())].join('|');
}

function correctionOf(desk: Desk, at: Stretch, { entry, source }: Result): Position['corrections'][number] {
  const edit = source === null ? undefined : rewrite(desk.tree, entry, source);
  // A line with sub-items would take them along.
  if (!edit || (source === '' && entry.statement.hasChildren)) return { at, text: null };
  const { text } = at.page;
  return { at, text: (text.slice(at.start, edit.start) + edit.text + text.slice(edit.end, at.end)).trimEnd() };
}

function positionOf(desk: Desk, kept: Side, sides: Side[]): Position | [] {
  const stretchOf = ({ file, statement }: Side['entry']): Stretch | undefined =>
    desk.page(file.path)?.stretch(statement.line, statement.endLine);
  const at = stretchOf(kept.entry);
  const corrections = resultsOfKeeping(kept, sides, (text) => desk.mask(text) !== text).flatMap((result) => {
    const lines = stretchOf(result.entry);
    return lines ? correctionOf(desk, lines, result) : [];
  });
  return at ? { kept: at, corrections, recommended: false } : [];
}

/** The clause that makes a side's claim, without the rest of its line. */
function clauseOf({ entry: { statement, claim } }: Side): string {
  const words = statement.text.slice(claim.clause.start, claim.clause.end);
  return `“${claim.key ? `${claim.key}: ` : ''}${words}”`;
}

/** Where the agents' files give one property of the person values that exclude each other. */
export function foundByRules({ situation, ledger, origins }: Joint, desk: Desk): PlacedDisagreement[] {
  const corpus = corpusOf(situation, ledger);
  const files = corpus.files.filter(({ role }) => role !== 'journal');
  const entries = new ParsedCorpus({ ...corpus, files })
    .entries()
    .filter(({ kind, context }) => kind === 'standing' && !context.isLimited);
  const names = namesIn(entries);
  const byProperty = new Map<string, Claimed[]>();
  for (const entry of entries) {
    // Instruction files count as editable here, since the person approves each line separately.
    const file = asMemory(entry.file);
    for (const claim of entry.claims) {
      const property = propertyOf(entry, claim, names);
      if (property) addTo(byProperty, property, { ...entry, file, claim });
    }
  }
  const agentOf = ({ file }: Side['entry']): unknown => (file.isOutside ? file.path : origins.get(file.path)?.member);
  return [...byProperty].flatMap(([frame, claims]): PlacedDisagreement | [] => {
    const values = [...groupBy(claims, ({ claim }) => claim.value).values()];
    const excludes = ([a]: Claimed[], [b]: Claimed[]): boolean => Boolean(a && b && exclude(a.claim, b.claim));
    if (!values.every((own) => values.every((other) => own === other || excludes(own, other)))) return [];
    const found = contradictionOf({ frame, claims, confidence: 'likely' }, values, situation.today);
    if (!found || unique(entriesOf(...found.sides).map(agentOf)).length < 2) return [];
    const positions = found.sides.flatMap((side) => positionOf(desk, side, found.sides));
    return {
      why: desk.mask(`${found.sides.map(clauseOf).join(' against ')}.`),
      foundBy: 'rules',
      sure: true,
      positions,
    };
  });
}
