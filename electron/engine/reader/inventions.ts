import { memoized } from '../collections';
import { findDates } from '../documents/dates';
import { tokenize } from '../text/tokens';
import type { Tree } from '../tree/tree';

const RUN = /[\w./\\~@:+-]+/g;
/** Counts only when spelled exactly alike. "And/or" and "e.g." are words. */
const ADDRESS = /^[/~]\S|\w[_@\\]\w|\/.+\/|[a-z]{2}\.[a-z]{2}/i;
const NUMBER = /\d+(?:[.,:]\d+)*/g;
const WORD = /[\p{Lu}\p{Ll}\p{M}]+/gu;
const LIST_MARKER = /^\s*\d+[.)] /gm;
/** After this, any word has a capital. */
const OPENS_SENTENCE = /(?:^|[.!?:;|—–(["“¿¡。：]|\n| -)[^\p{L}\p{N}]*$/u;
const CALENDAR_LOCALES = ['en', 'es', 'de', 'fr', 'it', 'nl', 'pt'];

const wordsIn = (text: string): string[] => text.normalize().match(WORD) ?? [];
const plainNumber = (number: string): string => number.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(/^0+(?=\d)/, '');

/** A word that the root writes in lower case is no name, and one that it capitalises within a sentence is. */
const usageIn = memoized((tree: Tree): { common: Set<string>; names: Set<string> } => {
  const text = tree
    .paths()
    .map((path) => tree.text(path))
    .join('\n');
  const common = new Set(text.match(/(?<=\s)\p{Ll}+(?![\p{L}\d_/@-]|\.\w)/gu));
  const names = new Set(text.match(/(?<=\p{Ll},? )\p{Lu}\p{Ll}+/gu));
  return { common, names };
});

/** A day's month and weekday may be written out. */
function calendarWords(day: string): string[] {
  const date = new Date(`${day}T12:00:00Z`);
  return CALENDAR_LOCALES.flatMap((locale) =>
    wordsIn(date.toLocaleDateString(locale, { month: 'long', weekday: 'long', timeZone: 'UTC' })),
  );
}

function isFormOf(word: string, known: string): boolean {
  const [short = '', long = ''] = [word, known].sort((a, b) => a.length - b.length);
  return short.length > 2 && long.startsWith(short) && /^(?:e?s|e?n|e)$/.test(long.slice(short.length));
}

/** The first name, number or path in `text` that the sources do not give. */
export function inventionIn(text: string, sources: string, tree: Tree): string | undefined {
  const known = sources.normalize().toLowerCase();
  const paths = tree.paths().join('\n').toLowerCase();
  let prose = text.normalize().replace(LIST_MARKER, '');
  for (const run of prose.match(RUN) ?? []) {
    const address = run.replace(/^(?:\.\.?\/)+|^[_~]{2}|^_|[.:_~-]+$/g, '');
    if (!ADDRESS.test(address)) continue;
    if (![known, paths].some((each) => each.includes(address.toLowerCase()))) return address;
    prose = prose.replace(address, 'it');
  }

  const spelled = sources
    .split('\n')
    .flatMap((line) => tokenize(line).flatMap(({ value, norm }) => (value ? norm : [])));
  const numbers = new Set(
    ([known, ...spelled].join(' ').match(NUMBER) ?? [])
      .flatMap((each) => [each, ...each.split(/[.,:]/)])
      .map(plainNumber),
  );
  const days = new Set(findDates(sources).map(({ day }) => day));
  const isGiven = (number: string): boolean => numbers.has(plainNumber(number.replace(/:00$/, '')));
  // A date may be put together from the day in a line and the year in its file's name.
  const dated = prose.replace(/\d{4}-(\d\d)-\d\d/g, (day, month: string) =>
    calendarWords(day).some((word) => known.includes(word.slice(0, 3).toLowerCase()))
      ? day.replace(`-${month}-`, ' ')
      : day,
  );
  const number = dated.match(NUMBER)?.find((each) => !isGiven(each) && !numbers.has(plainNumber(each)));
  if (number) return number;

  const calendar = [...days].flatMap(calendarWords).flatMap((word) => [word, word.slice(0, 3)]);
  const words = [...new Set([...wordsIn(known), ...wordsIn(paths), ...calendar.map((word) => word.toLowerCase())])];
  const { common, names } = usageIn(tree);
  for (const { 0: word, index } of prose.matchAll(WORD)) {
    const lower = word.toLowerCase();
    if (word.length < 2 || word === lower || words.some((each) => each === lower || isFormOf(lower, each))) continue;
    const [token] = tokenize(lower);
    const isKnownValue = Boolean(token?.value) && spelled.includes(token?.norm ?? '');
    const isName = OPENS_SENTENCE.test(prose.slice(Math.max(0, index - 20), index)) ? names.has(word) : true;
    if (isName && !isKnownValue && !common.has(lower)) return word;
  }
  return undefined;
}
