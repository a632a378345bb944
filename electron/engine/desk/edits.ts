import { unique } from '../collections';
import { isBlankWithout } from '../rules/leftovers';
import type { LineEdit, Page, Stretch } from './desk';

/** Whether a note has nothing left once these edits are made. */
export function isEmptied(page: Page, edits: LineEdit[], { add }: { add?: { path: string } } = {}): boolean {
  if (edits.some(({ at }) => at.isFile)) return true;
  const { file, document, text, path } = page;
  if (file.role !== 'store' || file.keepsText || add?.path === path || !/\.md$/i.test(path)) return false;
  const body = { start: document.frontMatter?.end ?? 0, end: text.length };
  const inBody = edits.filter(({ at }) => at.end > body.start);
  const headings = document.headings.map(({ line }) => page.stretch(line, line));
  return (
    inBody.length > 0 &&
    inBody.every((edit) => !edit.text) &&
    isBlankWithout(text, body, [...inBody.map(({ at }) => at), ...headings])
  );
}

/** The heading that lines go under elsewhere, unless they bring their own. */
export function sectionOf({ page, line }: Stretch): string | undefined {
  return page.document.headings.some((heading) => heading.line === line)
    ? undefined
    : (page.headingsAt(line).at(-1) ?? page.path);
}

export function instructionsAmong({ edits }: { edits: LineEdit[] }): string[] {
  return unique(edits.flatMap(({ at: { page } }) => (page.file.role === 'identity' ? page.path : [])));
}
