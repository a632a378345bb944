import type { Params } from '@shared/api';
import type { Destination, HandChange, MemoryAction } from '@shared/by-hand';
import { WinnowError } from '@shared/errors';
import type { Place } from '@shared/plan';
import { shorten } from '@shared/wording';
import { abilitiesOf } from '../../engine/by-hand/abilities';
import { editsOf } from '../../engine/by-hand/hunks';
import { archiveFor } from '../../engine/by-hand/operations';
import { leaving, selected } from '../../engine/by-hand/selection';
import { unique } from '../../engine/collections';
import { cite } from '../../engine/desk/citations';
import { type Desk, quoteOf, shownOf, sourceOf, statementsIn, type Stretch } from '../../engine/desk/desk';
import { whyNotAdded } from '../../engine/reader/guards';
import { unmask } from '../../engine/secrets/unmask';
import { pageAt } from './files';

function refuse(why: string): never {
  throw new WinnowError('usage', why);
}

function expectAble(desk: Desk, action: MemoryAction, places: Place[]): void {
  const { actions, limit = '' } = abilitiesOf(desk, places);
  if (!actions.includes(action)) refuse(limit);
}

function nameOf(desk: Desk, stretches: Stretch[]): string {
  const [first] = stretches;
  if (!first) return 'nothing';
  const { page, line, end, isFile } = first;
  const heading = page.document.headings.find(
    (each) => each.line === line && !page.text.slice(end, each.sectionEnd).trim(),
  );
  const [opening = quoteOf(first), ...rest] = statementsIn(first);
  const words = `“${shorten(desk.mask(heading?.text ?? opening.text))}”`;
  const more = stretches.length - 1 + (isFile || heading ? 0 : rest.length);
  const name = isFile ? desk.tree.shownPath(page.path) : heading ? `the section ${words}` : words;
  return more > 0 ? `${name} and ${more} more` : name;
}

export function editOf(desk: Desk, { shown, text: typed }: Omit<Params<'editLines'>, 'root'>): HandChange {
  expectAble(desk, 'edit', [shown]);
  const name = desk.tree.shownPath(shown.path);
  const text = typed.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  if (text.includes('\0')) refuse(`${name} would hold a NUL character and no longer be text. Remove it.`);
  if (!text.trim()) refuse('Nothing would be left of these lines. Use Remove for that.');
  const edits = editsOf(pageAt(desk, shown.path), shown, text + (/\n*$/.exec(shown.text)?.[0] ?? ''));
  if (!edits) refuse(`${name} has changed in the lines that you edited. Copy your text, cancel, and edit again.`);
  if (edits.length === 0) refuse('Nothing has changed yet.');
  if (edits.some(({ at, text: words }) => unmask(sourceOf(at), shownOf(at), words) === null))
    refuse(
      `${name} has a masked secret there. Leave its mask and the word before it as they were, or delete the mask.`,
    );
  const subject = nameOf(
    desk,
    edits.map(({ at }) => at),
  );
  return {
    ...{ action: 'edit', title: `Edit ${subject} in ${name}`, reason: 'You wrote this yourself.' },
    edits: edits.map(({ at, text: words }) => ({ at: cite(at), text: words })),
  };
}

function destinationOf(desk: Desk, stretches: Stretch[], given?: Destination): Destination {
  if (!given) refuse('Say where it is to go.');
  if (/^[~/\\]|^[a-z]:/i.test(given.path))
    refuse(
      `${given.path} is not within this agent’s memory. To carry a line to another agent, copy it, and edit there.`,
    );
  const written = /\.(?:md|jsonl)$/i.test(given.path) ? given.path : `${given.path}.md`;
  const path = desk.tree.find(written) ?? written;
  const [first] = stretches;
  const isFile = stretches.some((each) => each.isFile);
  if (isFile && stretches.length > 1) refuse('Move one file at a time.');
  if (isFile && desk.tree.has(path)) refuse(`There is a ${path} already. Choose another name.`);
  if (stretches.some(({ page, start, isFile: whole }) => !whole && start < (page.document.frontMatter?.end ?? 0)))
    refuse('The fields at the top of a note belong to it. Move the whole file, or lines below them.');
  if (/\.jsonl$/i.test(path) !== /\.jsonl$/i.test(first?.page.path ?? '')) refuse(`${path} is another kind of file.`);
  const forbidden = whyNotAdded(desk, { path, text: 'A line.' });
  if (forbidden) refuse(forbidden);
  const heading = given.heading?.replace(/^#+\s*/, '').replace(/\s+/g, ' ');
  const known = desk.tree
    .document(path)
    .headings.find(({ text }) => desk.mask(text).toLowerCase() === heading?.toLowerCase());
  return heading && !isFile ? { path, heading: known?.text ?? heading } : { path };
}

export function changeOf(desk: Desk, { action, places, to: given }: Omit<Params<'changeLines'>, 'root'>): HandChange {
  expectAble(desk, action, places);
  const chosen = places.map((place) => selected(pageAt(desk, place.path), place));
  const stretches = leaving(desk, chosen, action === 'move');
  if (stretches.every((each) => !each.isFile && !shownOf(each).trim())) refuse('There is nothing on those lines.');
  const name = nameOf(desk, stretches);
  const edits = stretches.map((at) => ({ at: cite(at), text: '' }));
  if (action === 'move') {
    const to = destinationOf(desk, stretches, given);
    const title = `Move ${name} to ${to.heading ? `“${to.heading}” in ` : ''}${to.path}`;
    return { action, title, reason: 'You asked for this. It moves word for word, and its links follow.', edits, to };
  }
  const archives = unique(
    stretches.flatMap(({ page }) => (action === 'finish' ? (archiveFor(desk, page.path) ?? []) : [])),
  );
  if (archives.length > 0 && stretches.some((each) => sourceOf(each) !== shownOf(each)))
    refuse('This holds a secret, which the archive would keep. Remove that line, or redact it from Findings, first.');
  const fate = archives.length
    ? `It moves word for word to ${archives.join(' and ')}.`
    : 'History keeps it, should you want it back.';
  const listing = stretches.some(({ isFile }) => isFile) ? ' A note and its line in the index go together.' : '';
  const reason = `${action === 'finish' ? 'You called it finished.' : 'You asked for this.'} ${fate}${listing}`;
  return { action, title: `${archives.length ? 'Archive' : 'Remove'} ${name}`, reason, edits };
}
