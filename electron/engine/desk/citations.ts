import type { Citation } from '@shared/by-hand';
import { groupBy, memoized } from '../collections';
import { fingerprint } from '../fingerprint';
import { nameOf } from '../tree/paths';
import { type Desk, type Page, shownOf, type Stretch } from './desk';

const linesByText = memoized((page: Page) => groupBy(page.shown().keys(), (index) => page.shown()[index]));

const pathsByName = memoized((desk: Desk) => groupBy(desk.tree.paths(), nameOf));

export function matchesOf(page: Page, text: string): Stretch[] {
  const lines = text.split('\n');
  return (linesByText(page).get(lines[0]) ?? [])
    .filter((index) => lines.every((line, offset) => page.shown()[index + offset] === line))
    .map((index) => page.stretch(index + 1, index + lines.length));
}

const headingOf = ({ page, line }: Stretch): string => fingerprint(...page.headingsAt(line));

export function cite(stretch: Stretch): Citation {
  const { page, line, isFile } = stretch;
  const text = shownOf(stretch);
  if (isFile) return { path: page.path, text: fingerprint(text), isFile, heading: '', nth: 0, of: 1 };
  const matches = matchesOf(page, text);
  const nth = matches.findIndex((each) => each.line === line);
  return { path: page.path, text, heading: headingOf(stretch), nth, of: matches.length };
}

/** A journal is followed into the folder that it is filed in. */
function pageOf(desk: Desk, path: string): Page | undefined {
  if (desk.page(path)) return desk.page(path);
  const namesakes = (pathsByName(desk).get(nameOf(path)) ?? []).flatMap((each) => desk.page(each) ?? []);
  return namesakes.length === 1 && namesakes[0]?.file.role === 'journal' ? namesakes[0] : undefined;
}

export function locate(desk: Desk, { path, text, isFile, heading, nth, of }: Citation): Stretch | undefined {
  const page = pageOf(desk, path);
  if (!page) return undefined;
  if (isFile) return fingerprint(shownOf(page.whole())) === text ? page.whole() : undefined;
  const matches = matchesOf(page, text);
  if (matches.length === of) return matches[nth];
  // The number of copies has changed, so `nth` cannot be trusted. Only a line that was unique is looked for, under its
  // old heading.
  const beside = of === 1 ? matches.filter((each) => headingOf(each) === heading) : [];
  return beside.length === 1 ? beside[0] : undefined;
}
