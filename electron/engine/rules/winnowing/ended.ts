import { daysBetween, findDates } from '../../documents/dates';
import { dayField, textField } from '../../documents/fields';
import { splitSentences } from '../../documents/inline';
import type { Day, Document, Heading, Span, Statement } from '../../documents/types';
import { doneAsAWhole, overallStages, stagesIn } from '../../judgement/claims/progress';
import { isAdvice } from '../../judgement/kinds';

// Each function gives the reason why something is over, as the end of a sentence that begins with "It".

const UNTIL =
  /(?:\b(?:until|till|through|thru|hasta(?: el)?|jusqu['’]au|fino al|bis(?: zum)?|tot en met|até)|截至|直到) ?(?:\w+day,? )?$/i;
/** Any other words after the date may put it off: "or further notice", "(extended)". */
const ONLY_FOLLOWS = /^[\s.!)）。]*$|^, so /;
const UPCOMING = /^\W*(?:upcoming|coming up|scheduled|próxim[oa]s?|à venir|即将)\s*[:：—–-]/i;
/** Words that show a line to outlast its date: it tells of the past, recurs, or says what holds afterwards. */
const OUTLASTS =
  /\b(?:was|were|had|used to|then|after(?:wards)?|since|every|each|renew\w*|overdue|still|not until)\b|;|之后|每/i;
const EXPIRY_FIELDS = ['expires', 'expiry', 'expires_at', 'expires_on', 'valid_until', 'until'];
const OBSOLETE =
  /^\W*(?:status\s*[:：]\W*)?(?:super[sc]eded|obsolete|historical(?: only)?|archived|abandoned|cancell?ed)\b(?! \p{Ll}+(?<! by| on))/iu;
const MARKED =
  /(?:[(（[]|[—–:-] )[\s✅]*(?:done|completed?|finished|closed|resolved|abandoned|cancell?ed|archived|已完成)(?:,? (?:on |in )?[\w -]*\d{4}[\d-]*)?[)）\]]?[\s✅]*$/i;
/** What is left to do, and what is meant to outlive the work. */
const LIVES_ON =
  /\[ \]|\b(?:to-?do|pending|remaining|remains|next|follow-?ups?|open (?:question|item|issue)s?|not yet|always|never|must|how to apply|lessons?|gotchas?)\b|待办|必须/i;

function lastDay(text: string, today: Day, grace: number, cue: RegExp | null): Day | undefined {
  const dates = findDates(text);
  if (dates.some(({ day }) => daysBetween(day, today) <= grace)) return undefined;
  const ends = ({ start, end }: Span): boolean => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    return !cue || (cue.test(before) && (ONLY_FOLLOWS.test(after) || before.replace(cue, '').trim() === ''));
  };
  return dates.findLast(ends)?.day;
}

/** A line that holds only up to a day. One that says more, or is an open task, stays. */
export function whyLineEnded(
  { text, kind, checked, hasChildren, struck }: Statement,
  today: Day,
  grace: number,
): string | undefined {
  if ((kind !== 'bullet' && kind !== 'sentence') || checked === false || hasChildren || struck) return undefined;
  if (!/\d{4}/.test(text)) return undefined;
  const isUpcoming = UPCOMING.test(text);
  const day = lastDay(text, today, grace, isUpcoming ? null : UNTIL);
  const isHistory = /^(?:\S+ )?\p{L}+ed (?:at|for|in|with|as)\b/u.test(text);
  if (!day || isHistory || OUTLASTS.test(text) || splitSentences(text).length > 1) return undefined;
  return isUpcoming ? `announces something for ${day}, which has passed` : `held until ${day}, which has passed`;
}

export function whySectionEnded({ text }: Heading, body: string, today: Day, grace: number): string | undefined {
  const day = lastDay(text, today, grace, UNTIL);
  if (day) return `held until ${day}, which has passed`;
  return MARKED.test(text) && !LIVES_ON.test(body) ? 'calls itself finished' : undefined;
}

export function whyFileEnded(path: string, document: Document, text: string, today: Day): string | undefined {
  const expiry = EXPIRY_FIELDS.map((key) => dayField(document, key)).find(Boolean);
  if (expiry) return expiry < today ? `says that it expires on ${expiry}, which has passed` : undefined;
  const status = textField(document, 'status') ?? '';
  const opening = document.statements.slice(0, 2).map((statement) => statement.text);
  const isDisowned = OBSOLETE.test(status) || /\bhistorical only\b/i.test(opening.join(' '));
  // A note that opens with "Superseded" often goes on to describe what came instead.
  const isHeadedSo = opening.some((words) => OBSOLETE.test(words)) && !LIVES_ON.test(text) && !/\bnow\b/i.test(text);
  if (isDisowned || isHeadedSo) return 'calls itself obsolete';
  if (isAdvice(path, document)) return undefined;
  const isDone = overallStages(status)[0]?.state === 'done' || doneAsAWhole(document) !== undefined;
  const isOpen = LIVES_ON.test(text) || stagesIn(text).some(({ state }) => state === 'open');
  return isDone && !isOpen ? 'calls itself finished, and names nothing left to do or to keep to' : undefined;
}
