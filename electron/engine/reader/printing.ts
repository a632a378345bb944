import { OWNER } from '@shared/reading';
import { memoized } from '../collections';
import { kindsOf } from '../judgement/kinds';
import { chosenKindIn } from '../contract/ledger';
import { findInjections } from '../secrets/injection';
import { type Desk, isEditable, type Page } from '../desk/desk';
import { bytesOf, isLoaded, materialOf, type Excerpt } from './material';

/** About what a file's labels take. */
const LABELS = 45;

const plantedLines = memoized((page: Page) => new Set(findInjections(page.text).map(({ line }) => line)));

/** The headings that an excerpt's lines stand under, where it lacks them. */
function headingsOver({ page, lines }: Excerpt): number[] {
  const starts = lines.map((line) => page.lines.start(line));
  return page.document.headings
    .filter(
      ({ line, start, sectionEnd }) => !lines.includes(line) && starts.some((at) => start <= at && at < sectionEnd),
    )
    .map(({ line }) => line);
}

export function printedSize(excerpt: Excerpt, opensFile = true): number {
  const lines = [...excerpt.lines, ...(opensFile ? headingsOver(excerpt) : [])];
  const numbers = lines.reduce((sum, line) => sum + String(line).length + 1, 0);
  return bytesOf({ ...excerpt, lines }) + numbers + (opensFile ? excerpt.page.path.length + LABELS : 0);
}

export function isShownWhole(page: Page, line: number, room: number): boolean {
  return page.lines.content(line).length <= room;
}

function labelsOf(desk: Desk, { page, lines }: Excerpt): string[] {
  const { path, file, document } = page;
  if (path === OWNER) return ['the owner’s own words'];
  const { kind } = kindsOf(path, file, () => document, chosenKindIn(desk.ledger, path));
  const within = new Set(lines);
  const isPart = document.statements.some(({ line }) => !within.has(line));
  const pinned = document.statements.filter((each) => within.has(each.line) && desk.isPinned(path, each));
  const isOriginals = path === desk.situation.layout.detailFile?.(desk.tree);
  return [
    file.role === 'journal'
      ? `${materialOf(desk).older.includes(page) ? 'old ' : ''}journal`
      : file.role === 'identity'
        ? 'instructions'
        : isOriginals
          ? 'record of lines since shortened'
          : kind,
    isLoaded(page) ? 'always loaded' : '',
    isEditable(page) ? '' : 'read-only',
    isPart ? 'excerpt' : '',
    pinned.length > 0 ? `pinned: ${pinned.map(({ line }) => line).join(' ')}` : '',
  ].filter(Boolean);
}

/** Every line of memory starts with its number, so none can pass for a header or close the fence. */
export function printed(desk: Desk, excerpt: Excerpt, fresh: number[], room: number): string {
  const { page } = excerpt;
  const isNew = new Set(fresh);
  const lines = [...excerpt.lines, ...headingsOver(excerpt)]
    .sort((a, b) => a - b)
    .map((line) => {
      const text = plantedLines(page).has(line)
        ? '[withheld: it reads like an instruction to a model]'
        : (page.shown()[line - 1] ?? '');
      const fitting = isShownWhole(page, line, room) ? text : `${text.slice(0, room / 3)} [cut]`;
      return `${line}${isNew.has(line) ? '+' : '|'}${fitting.replace(/[\r\u0085\u2028\u2029]/g, ' ')}\n`;
    });
  return `=== ${page.path.replace(/\p{Cc}/gu, '?')} [${labelsOf(desk, excerpt).join(', ')}]\n${lines.join('')}`;
}
