import { addDays, monthName } from '../dates';
import type { Day } from '../types';
import { countedFrom, type RelativeDates, periodStart, type Surroundings, type Unit, weekdayOf } from './periods';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const STEPS: Partial<Record<string, number>> = { yesterday: -1, last: -1, tomorrow: 1, next: 1 };
const PART = 'morning|afternoon|evening|night';

const FORMS = [
  `(?<twoDays>(?:the )?day (?:before yesterday|after tomorrow))`,
  `(?:(?:earlier|later) )?(?<named>yesterday|today|tomorrow)(?: (?<part>${PART}))?`,
  `(?:(?:earlier|later) )?(?<near>tonight|last night|this (?:morning|afternoon|evening))`,
  `(?:(?:about|around|roughly) )?(?<amount>\\d{1,3}|a|${NUMBERS.join('|')}) (?<units>day|week|month|year)s? (?<way>ago|from now|from today)`,
  `(?:(?<edge>early|late|earlier|later) )?(?<step>last|this|next) (?:(?<unit>week|month|year)|(?<weekday>${WEEKDAYS.join('|')})(?: (?<weekdayPart>${PART}))?)`,
];

const HABIT =
  /\b(?:every|each|always|never|usually|whenever|daily|nightly|weekly|monthly|nowadays|by default|defaults? to|(?:word|phrase|term)s?|e\.g)\b/i;
const IDIOM =
  /\b(?:no tomorrow|born yesterday|(?:like|as if) (?:it was )?yesterday|here today|gone tomorrow|even today|USA Today|(?:today|tomorrow|yesterday)['’]s (?:date|world|news|standards|problem|journal|log|notes?|file|memory))\b/i;
/** "The last week of May", "a better tomorrow" and "half a year ago" are not what their last words say. */
const QUALIFIED =
  /\b(?:the|a|an|its|his|her|their|our|my|your|very|better|half|\d+ (?:to|or)|(?:twen|thir|for|fif)ty|weeks?) $|['’]s $/i;
const TAKES_NOUN =
  /\b(?:since|until|till|by|from|before|after|for|of|on|in|to|through|during|than|between|about|around|vs\.?) $/i;
const IS_SUBJECT = /^(?: (?:is|was|will|marks|has)\b|[*_]*:)/i;

interface Time {
  day: Day;
  noun: string;
  preposition: 'on' | 'in' | 'around';
}

export const english: RelativeDates = {
  expression: new RegExp(
    String.raw`(?<![\w/\\.@#$<{=-])(?:${FORMS.join('|')})(?<owns>['’]s)?(?![\w/(=}>-]|\.\w)`,
    'gi',
  ),
  namesATime(words, { before, after }) {
    const isName = /^\p{Lu}/u.test(words) && /\p{L} $/u.test(before);
    const isOrdinal = /^(?:last|next) /i.test(words) && /^ (?:of|in (?:the|a))\b/.test(after);
    const sentence = before + words + after;
    return !isName && !isOrdinal && !QUALIFIED.test(before) && !HABIT.test(sentence) && !IDIOM.test(sentence);
  },
  resolve(written, writtenOn, around) {
    const parts = Object.fromEntries(Object.entries(written).map(([name, words]) => [name, words?.toLowerCase()]));
    const time = timeOf(parts, writtenOn);
    const replacement = time && (parts.owns ? possessive(time) : phrase(time, around));
    return time && replacement ? { day: time.day, replacement } : null;
  },
};

function timeOf(parts: Partial<Record<string, string>>, writtenOn: Day): Time | null {
  const { twoDays, named, near, amount, step = '', unit, weekday, edge } = parts;
  if (twoDays) return onDay(addDays(writtenOn, twoDays.endsWith('tomorrow') ? 2 : -2));
  if (named) return onDay(addDays(writtenOn, STEPS[named] ?? 0), parts.part);
  if (near) return onDay(addDays(writtenOn, near === 'last night' ? -1 : 0), near.split(' ')[1] ?? 'night');
  if (amount) {
    const units = parts.units as Unit;
    const steps = amount === 'a' ? 1 : NUMBERS.indexOf(amount) + 1 || Number(amount);
    const day = countedFrom(writtenOn, units, parts.way === 'ago' ? -steps : steps);
    if (units === 'day') return onDay(day);
    return { day, noun: units === 'week' ? day : nameOf(day, units), preposition: 'around' };
  }
  if (weekday) {
    const day = dayOfWeek(writtenOn, WEEKDAYS.indexOf(weekday), step);
    return day ? onDay(day, parts.weekdayPart) : null;
  }
  const day = periodStart(writtenOn, unit as Unit, STEPS[step] ?? 0);
  const noun = nameOf(day, unit as Unit);
  if (edge !== 'early' && edge !== 'late') return { day, noun, preposition: 'in' };
  return { day, noun: unit === 'week' ? `the ${edge} part of ${noun}` : `${edge} ${noun}`, preposition: 'in' };
}

/** Said on a Monday, "next Friday" is four days off to some and eleven to others. */
function dayOfWeek(writtenOn: Day, weekday: number, step: string): Day | null {
  const ahead = weekday - weekdayOf(writtenOn);
  if (step === 'last') return addDays(writtenOn, ahead < 0 ? ahead : ahead - 7);
  if (step === 'next') return ahead > 0 ? null : addDays(writtenOn, ahead + 7);
  return ahead < 0 ? null : addDays(writtenOn, ahead);
}

function onDay(day: Day, part?: string): Time {
  return { day, noun: part ? `the ${part} of ${day}` : day, preposition: 'on' };
}

function nameOf(start: Day, unit: Unit): string {
  if (unit === 'week') return `the week of ${start}`;
  if (unit === 'year') return start.slice(0, 4);
  return monthName(start);
}

function possessive({ noun, day }: Time): string {
  if (noun.includes('week of')) return `the week-of-${day}`;
  return `the ${noun.replace(/^the (\w+) of (.*)/, '$2 $1')}`;
}

function phrase({ noun, preposition }: Time, { before, after }: Surroundings): string {
  const opensClause = /(?:^[\W\d]*|[,:] |\b(?:and|but|that|because) )$/i.test(before);
  if (opensClause && IS_SUBJECT.test(after)) return noun;
  const governs = TAKES_NOUN.test(before) && (preposition !== 'around' || /\b(?:in|on|about|around) $/i.test(before));
  return governs ? noun : `${preposition} ${noun}`;
}
