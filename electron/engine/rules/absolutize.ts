import { shorten } from '@shared/wording';
import { memoized } from '../collections';
import { dayInName, findDates, type Zone } from '../documents/dates';
import { dayField } from '../documents/fields';
import { findRelativeDates, type RelativeDate } from '../documents/relative-dates';
import type { Day, Document, Statement } from '../documents/types';
import type { Tree } from '../tree/tree';
import { replaceSpan } from './edits';
import type { Check, Rule, RuleContext } from '../contract/types';

interface Written {
  day: Day;
  /** Completes "going by …". */
  evidence: string;
}

interface Occurrence {
  path: string;
  statement: Statement;
  written: Written | undefined;
  /** At offsets into the file. */
  dates: (RelativeDate & { words: string })[];
}

const UPDATE_FIELDS = ['last_confirmed', 'updated', 'last_updated', 'modified'];
/** Headings whose date is not the day on which the lines below were written. */
const OTHER_DATE = /\b(?:updated|modified|promoted|due|deadline|until|since|by)\b|更新|截止/i;
const NOTED = /(?:\b(?:added|noted|written|recorded|as of)(?: on)?|记录于|截至)[:：]? ?$/i;

/** Turns "yesterday" into the day that it meant, in long-term files. */
export const absolutize: Rule = {
  name: 'absolutize',
  *propose(context) {
    const { tree } = context;
    for (const { path, statement, written, dates } of occurrencesIn(tree, context)) {
      if (!written || dates.some(({ replacement }) => replacement === null)) continue;
      const changes = dates.map(({ words, replacement }) => `“${words}” becomes “${replacement?.trim()}”`);
      yield {
        kind: 'absolutize',
        identity: [tree.originPath(path), statement.key, written.day],
        title: `Give the date in “${shorten(statement.text)}”`,
        reason: `This was written on ${written.day}, going by ${written.evidence}, so ${changes.join(' and ')}.`,
        risk: 'review',
        sources: [tree.quote(path, statement)],
        operations: dates.map((date) => replaceSpan(path, date, date.replacement ?? date.words)),
        tally: [{ group: context.layout.classify(tree, path)?.store ?? '', action: 'absolutized', count: 1 }],
      };
    }
  },
};

/** The relative dates that only a person can settle. */
export const undatedRelativeDates: Check = function* (context) {
  for (const { path, statement, written, dates } of occurrencesIn(context.disk, context)) {
    const open = dates.find(({ replacement }) => replacement === null);
    if (!open) continue;
    const cause = written ? 'can mean more than one day' : 'counts from the day it was written, which is not recorded';
    const message = `“${open.words}” ${cause}. Put the date in its place if you know it.`;
    yield { kind: 'relative-date', path, line: statement.line, message };
  }
};

/** The quotes around a YAML value are not those of speech. */
function proseOf({ kind, raw }: Statement): string {
  return kind === 'description' ? raw.replace(/^["']|["']$/g, ' ') : raw;
}

const withRelativeDates = memoized(({ statements }: Document): Statement[] =>
  statements.filter(
    (each) =>
      !each.struck && !each.speaker && each.kind !== 'record' && findRelativeDates(proseOf(each), null).length > 0,
  ),
);

function* occurrencesIn(tree: Tree, context: RuleContext): Iterable<Occurrence> {
  const { layout, today } = context;
  for (const path of tree.paths()) {
    const file = tree.isRead(path) ? layout.classify(tree, path) : null;
    if (!file || file.retired || (file.role !== 'index' && file.role !== 'store')) continue;
    const document = tree.document(path);
    for (const statement of withRelativeDates(document)) {
      if (context.kindOf(path, statement) === 'reference' || isQuoted(tree.text(path), statement)) continue;
      const prose = proseOf(statement);
      const written = writtenOn(path, document, statement, context).find(({ day }) => day <= today);
      const dates = findRelativeDates(prose, written?.day ?? null).map((date) => ({
        ...date,
        words: prose.slice(date.start, date.end),
        start: statement.start + date.start,
        end: statement.start + date.end,
      }));
      yield { path, statement, written, dates };
    }
  }
}

/** In a block quote, or a sentence in the middle of longer speech. */
function isQuoted(text: string, { start }: Statement): boolean {
  const lead = text.slice(Math.max(0, start - 2000), start);
  const line = lead.slice(lead.lastIndexOf('\n') + 1);
  return /^\s*>/.test(line) || (line.match(/["“”「」]/g)?.length ?? 0) % 2 === 1;
}

/** Best evidence first. */
function writtenOn(path: string, document: Document, statement: Statement, zone: Zone): Written[] {
  const headings = statement.headings.toReversed();
  const dated = headings.find((heading) => findDates(heading).length > 0);
  const headingDays = dated && !OTHER_DATE.test(dated) ? findDates(dated) : [];
  const created = dayField(document, 'date', zone) ?? dayField(document, 'created', zone);
  const began = created ?? dayInName(path);
  // In a file that was changed later, a line may be from any day in between.
  const wasChanged = UPDATE_FIELDS.some((key) => (dayField(document, key, zone) ?? began) !== began);
  const candidates: [Day | null | undefined, string][] = [
    [stampOf(statement.text), 'its own date'],
    [headingDays.length === 1 ? headingDays[0]?.day : null, 'its heading'],
    [wasChanged || dated ? null : began, created ? 'the file’s front matter' : 'the file’s name'],
  ];
  return candidates.flatMap(([day, evidence]) => (day ? [{ day, evidence }] : []));
}

/** A date that labels a line, rather than being part of what it says. */
function stampOf(text: string): Day | undefined {
  return findDates(text).find(({ start, end }) => {
    const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 12)];
    const opens = start <= 3 && /^\W*$/.test(before) && /^(?: \d\d:\d\d)? ?[:：\])）|—–-]/.test(after);
    const closes = /[(（[]$/.test(before) && /^[)）\]][.。]?$/.test(after);
    return opens || closes || NOTED.test(before);
  })?.day;
}
