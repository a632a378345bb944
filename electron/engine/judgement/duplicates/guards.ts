import { GENERATED_HEADING } from '../../documents/noise';
import { SIGNS } from '../../text/signs';
import { isInPassage, isStep, ownLabels, settingOf } from '../claims/subjects';
import { nameOf } from '../../tree/paths';
import type { ParsedEntry } from '../parsed-entries';
import type { Entry } from '../types';

/** What plain words leave out: code, options, addresses, link targets, comments, struck text and emoji. */
const MARKS =
  /`[^`]+`|(?<=\s)--?[a-zA-Z][\w-]*|\b\w{2,10}:\/\/[^\s)]*[\w/]|\]\[[^\]]*\]|<[^<>]+>|~~[^~]+~~|\p{Extended_Pictographic}+/gu;
const HAS_SUBJECT =
  /^(?:\S+ ){1,5}(?:is|are|must|should|can|ha(?:s|ve)|never|always|\p{Ll}{2,}[^\Ws]s) |^(?:always|never|don['’]t|do not|the|our|we) /iu;
/** "Keeps Fridays free" has no subject, and only a verb after it shows that "Invoices" is one. */
const MAY_OPEN_WITH_VERB =
  /^(?!always )\p{L}+[^\Ws]s (?!(?:\S+ ){0,3}(?:are|is|must|should|can|have|get|go|need|never|always) )/iu;
/** In words: a line this long says what it is about. */
const SELF_CONTAINED = 5;
const REFERENCE_LINK = /\]\[|\[\^/;

/** What the agent's own software copied from a journal. It may give way to a line of standing memory. */
export function isPromoted({ statement }: Entry): boolean {
  return statement.headings.some((heading) => GENERATED_HEADING.test(heading));
}

/** A link that opens a line or fills a row's first cell, or a few words that lead up to one. */
function isNavigation({ statement: { links, raw, start } }: Entry): boolean {
  const [link] = links;
  if (!link) return false;
  const [before, after] = [raw.slice(0, link.whole.start - start), raw.slice(link.whole.end - start)];
  return !/\p{L}/u.test(before) || (before.length <= 40 && !/\p{L}/u.test(after));
}

/** Whether a statement could be merged at all. */
export function isMergeable(entry: ParsedEntry): boolean {
  const { file, statement, kind, essence } = entry;
  if (
    essence.wholes.length === 0 ||
    file.role === 'journal' ||
    file.isOutside ||
    (kind !== 'standing' && !isPromoted(entry))
  )
    return false;
  const introduces = statement.hasChildren || /[:：]$/.test(statement.text);
  if (introduces || statement.kind === 'description' || statement.speaker || isStep(entry)) return false;
  return !isNavigation(entry) && !file.secrets.some(({ line }) => line >= statement.line && line <= statement.endLine);
}

/** Whether `fuller` has every mark of `other`, to the letter. */
export function keepsMarks(fuller: Entry, other: Entry): boolean {
  const [raw, spare] = [fuller.statement.raw, other.statement.raw];
  // The definition that such a link needs is in its own file.
  if (fuller.file !== other.file && REFERENCE_LINK.test(raw + spare)) return false;
  const targets = ({ statement }: Entry): string[] => statement.links.map(({ target }) => nameOf(target));
  const hasMarks = (spare.match(MARKS) ?? []).every((mark) => raw.includes(mark.replaceAll('`', '')));
  return hasMarks && targets(other).every((target) => targets(fuller).includes(target));
}

/** It has a subject of its own, or is a rule for all cases. "Allergic to nuts" and "It is off" are about their heading. */
function standsAlone({ statement: { text }, claims, essence }: ParsedEntry): boolean {
  const isWhole =
    HAS_SUBJECT.test(text) || SIGNS.rule.test(text) || claims[0]?.isNamed === true || essence.weight >= SELF_CONTAINED;
  return (
    isWhole &&
    !(essence.isKnown && MAY_OPEN_WITH_VERB.test(text)) &&
    !claims.some(({ leans }) => leans) &&
    !SIGNS.leaning.test(text) &&
    !SIGNS.pronoun.test(text)
  );
}

function needsItsParagraph(entry: ParsedEntry): boolean {
  return isInPassage(entry) && (!standsAlone(entry) || SIGNS.event.test(entry.statement.text));
}

/** Whether two statements that say the same are about the same, given where they are. */
export function haveOneSubject(a: ParsedEntry, b: ParsedEntry): boolean {
  if (a.file.scope !== b.file.scope || a.statement.checked !== b.statement.checked) return false;
  const isOneLine = a.file === b.file && a.statement.line === b.statement.line;
  if (!isOneLine && [a, b].some(needsItsParagraph)) return false;
  if (a.context === b.context) return true;
  // A tick belongs to its checklist, and a rule to its condition.
  if (a.statement.checked !== undefined || a.context.isLimited || b.context.isLimited) return false;
  const setting = settingOf(a, b);
  const isSubItem = (x: ParsedEntry, y: ParsedEntry): boolean => ownLabels(x, y).some(({ from }) => from === 'parent');
  if (setting === 'rival' || isSubItem(a, b) || isSubItem(b, a)) return false;
  const isGeneral = (x: ParsedEntry, y: ParsedEntry): boolean =>
    ownLabels(x, y).every(({ isDescriptive }) => isDescriptive);
  if (setting === 'apart' && !isGeneral(a, b) && !isGeneral(b, a)) return false;
  const shareLabel = setting === 'same' && (a.context.labels.length > 0 || a.file === b.file);
  return shareLabel || (standsAlone(a) && standsAlone(b));
}
