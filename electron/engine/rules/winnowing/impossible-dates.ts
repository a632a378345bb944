import { memoized } from '../../collections';
import { dayInPath, daysBetween, findDates, makeDay } from '../../documents/dates';
import type { Day, Document, Statement } from '../../documents/types';
import { isPastForm, tokenize } from '../../text/tokens';
import type { Check } from '../../contract/types';

const ISO_DAY = /(?<![\w./`-])(20\d\d)-(0[1-9]|1[0-2])-(29|3[01])(?![\w-])/g;
/** With one of these words, a past tense describes a plan for the day, not something that happened on it. */
const ARRANGED =
  /\b(?:is|are|be|will|to (?!the\b|an?\b)\p{Ll}+ .*\bon|schedul\w+|plan\w+|book\w+|expect\w+|agreed|confirmed|promised|due|expir\w+|ends?|starts?|renew\w*)\b/u;
const A_YEAR = 366;

/** The day in the future on which a statement says that something happened. */
function futurePast({ text }: Statement, today: Day): Day | undefined {
  return findDates(text).find(({ day, start, end }) => {
    const ahead = daysBetween(today, day);
    const [before = '', after = ''] = [text.slice(0, start).split(/[.;] /).at(-1), text.slice(end).split(/[.;] /)[0]];
    const opens = /^\W*(?:on )?$/i.test(before);
    if (ahead <= 1 || !(opens || /\bon $/.test(before))) return false;
    const clause = opens ? after : before;
    const isTold = tokenize(clause).slice(0, 4).some(isPastForm) && !ARRANGED.test(clause.toLowerCase());
    return isTold && (ahead > A_YEAR || (opens && /^\W*(?:we|I) /i.test(after)));
  })?.day;
}

const withYears = memoized(({ statements }: Document): Statement[] =>
  statements.filter(({ struck, raw, text }) => !struck && /\d{4}/.test(raw + text)),
);

/** Models guess the date when they do not know it. */
export const impossibleDates: Check = function* (context) {
  const { disk, layout, today } = context;
  for (const path of disk.paths()) {
    const file = disk.isRead(path) ? layout.classify(disk, path) : null;
    if (!file || file.retired || context.kindOf(path) === 'reference') continue;
    if (file.role === 'journal') {
      const day = dayInPath(path);
      // A journal that is named by the UTC date can be a day ahead of its owner.
      if (!day || daysBetween(today, day) <= 1) continue;
      const message = `This journal is named for ${day}, which has not come yet, so nothing is taken from it. Rename it to the day on which it was written.`;
      yield { kind: 'impossible-date', path, line: 1, message };
      continue;
    }
    for (const statement of withYears(disk.document(path))) {
      const unreal = [...statement.raw.matchAll(ISO_DAY)].find(
        ([, y, m, d]) => !makeDay(Number(y), Number(m), Number(d)),
      );
      const future = futurePast(statement, today);
      const fault = unreal
        ? `There is no such day as ${unreal[0]}.`
        : future && `This tells of ${future} as past, but that day has not come yet.`;
      if (fault)
        yield {
          kind: 'impossible-date',
          path,
          line: statement.line,
          message: `${fault} Put the right date in its place.`,
        };
    }
  }
};
