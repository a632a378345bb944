import { count, escapeMarkdown, shorten } from '@shared/wording';
import { groupBy } from '../collections';
import type { Tree } from '../tree/tree';
import type { Fact } from './facts';
import type { FactChange, FactFate } from './fates';

type Mask = (text: string) => string;

/** In the order of the report: what changes meaning comes first. */
const HEADINGS: Record<FactFate, string> = {
  changed: 'Changed',
  new: 'New',
  removed: 'Removed',
  archived: 'Archived',
  unloaded: 'No longer loaded at the start',
  loaded: 'Now loaded at the start',
  merged: 'Merged',
  moved: 'Moved',
};
/** How many facts are quoted under a heading. Fewer where only their place changes. */
const MOST_QUOTED = { meaning: 20, place: 8 };
const OF_MEANING: FactFate[] = ['changed', 'new', 'removed'];
const QUOTE_LENGTH = 140;
/** The characters that are shown before the first difference of two long texts. */
const CONTEXT = 40;

export function beliefsSection(changes: FactChange[], tree: Tree, mask: Mask): string[] {
  const byFate = groupBy(changes, ({ fate }) => fate);
  const parts = (Object.keys(HEADINGS) as FactFate[]).flatMap((fate) => {
    const own = byFate.get(fate);
    if (!own) return [];
    const most = MOST_QUOTED[OF_MEANING.includes(fate) ? 'meaning' : 'place'];
    return [`### ${HEADINGS[fate]}: ${count(own.length, 'fact')}`, listOf(own, most, tree, mask)];
  });
  return ['## What the agent now believes', ...(parts.length ? parts : ['No fact changed, came or went.'])];
}

/** By file, the person's own changes first. The files share the room, so that no large one hides the others. */
function listOf(changes: FactChange[], most: number, tree: Tree, mask: Mask): string {
  const ordered = changes.toSorted((a, b) => Number(Boolean(b.by?.byHand)) - Number(Boolean(a.by?.byHand)));
  const routes = [...groupBy(ordered, (change) => routeOf(change, tree))];
  const shown = routes.slice(0, most);
  const quotedAt = (share: number): number => shown.reduce((sum, [, own]) => sum + Math.min(share, own.length), 0);
  let share = most;
  while (quotedAt(share) > most) share--;
  const lines = shown.flatMap(([route, own]) => [
    `- ${escapeMarkdown(route)}`,
    ...own.slice(0, share).map((change) => `  - ${escapeMarkdown(wordsOf(change, mask))}`),
    ...(own.length > share ? [`  - and ${count(own.length - share, 'more', 'more')}`] : []),
  ]);
  const rest = routes.slice(most).flatMap(([, own]) => own).length;
  return [...lines, ...(rest ? [`- and ${count(rest, 'more', 'more')} in other files`] : [])].join('\n');
}

function routeOf({ fate, before, to }: FactChange, tree: Tree): string {
  const [from, place] = [before?.file.path, to].map((path) => path && tree.shownPath(path));
  if (!from || !place || fate === 'new') return `${fate === 'removed' ? 'From' : 'In'} ${place ?? from}`;
  if (from !== place) return `From ${from} ${fate === 'merged' ? 'into' : 'to'} ${place}`;
  return `In ${from}`;
}

function wordsOf({ fate, before, after }: FactChange, mask: Mask): string {
  const [was = '', is = ''] = [before, after].map((fact) => fact && textOf(fact, mask));
  if (fate !== 'changed') return quoted(was || is);
  const from = Math.max(was.length, is.length) > QUOTE_LENGTH ? startOfDifference(was, is) : 0;
  return [was, is].map((text) => quoted(from ? `…${text.slice(from)}` : text)).join(' → ');
}

function quoted(text: string): string {
  return `“${shorten(text, QUOTE_LENGTH)}”`;
}

/** The start of a word, a little before the two texts part. */
function startOfDifference(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same < QUOTE_LENGTH - CONTEXT) return 0;
  const word = a.indexOf(' ', same - CONTEXT) + 1;
  return word > 0 && word <= same ? word : same - CONTEXT;
}

/** Masked before it is cut or loses its markup, since a secret is no longer recognised after that. */
function textOf({ file, statement: { raw, text, checked } }: Fact, mask: Mask): string {
  // The person may just have written a secret that the root did not hold.
  const hide = (words: string): string => mask(file.content?.mask()(words) ?? words);
  const words = hide(raw) === raw ? hide(text) : hide(raw);
  return checked === undefined ? words : `${checked ? '☑' : '☐'} ${words}`;
}
