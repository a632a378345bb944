import { unique } from '../../collections';
import { Lines } from '../../documents/lines';
import type { Statement } from '../../documents/types';
import { fingerprint } from '../../fingerprint';
import type { Draft, RuleContext } from '../../rules/types';
import { compose } from '../../tree/compose';
import type { Operation } from '../../tree/operations';
import { isInside } from '../../tree/paths';
import type { Splice } from '../../tree/revision';
import type { Tree } from '../../tree/tree';
import { lineSplices } from '../../undo/rebase';
import { NOTES } from './files';
import { commentWith, markOf, marksIn } from './overruled';

/** With its fingerprint, a slug stays under the 80 bytes that Codex allows. */
const SLUG_LENGTH = 48;
const WHY = 'Codex writes its memory files itself, so this goes into a note that it takes as authoritative.';

/** Whatever a draft would do to Codex's own files becomes one new note that asks Codex to do it. */
export function asNote(draft: Draft, context: RuleContext): Draft | undefined {
  const { tree } = context;
  const isCodexs = ({ path }: Operation): boolean =>
    !tree.isOutside(path) && !isInside(NOTES, path) && !draft.instructions?.includes(path);
  const operations = draft.operations.filter(isCodexs);
  if (operations.length === 0) return draft;

  const after = compose(tree, [{ id: 'trial', operations }]);
  const paths = unique(operations.map(({ path }) => path));
  const marks = unique(paths.flatMap((path) => goneFrom(path, tree, after).map((each) => markOf(path, each))));
  // An earlier note of this plan may have taken the same lines.
  if (!draft.answers && marks.length > 0 && marks.every((mark) => marksIn(tree).has(mark))) return undefined;
  const requests = paths.flatMap((path) =>
    lineSplices(tree.text(path), after.text(path)).flatMap((splice) => requestOf(path, splice, tree, after) ?? []),
  );
  const others = draft.operations.filter((operation) => !isCodexs(operation));
  if (requests.length === 0) return others.length > 0 || draft.answers ? { ...draft, operations: others } : undefined;

  const body = context.mask(['# A correction from the user', ...requests].join('\n\n'));
  const text = `${body}\n${marks.length ? `\n${commentWith(marks)}\n` : ''}`;
  return {
    ...draft,
    reason: `${draft.reason} ${WHY}`,
    risk: 'review',
    operations: [{ op: 'create', path: pathOf(draft, context), text }, ...others],
  };
}

/** The statements of which a file has fewer afterwards. */
function goneFrom(path: string, before: Tree, after: Tree): Statement[] {
  const left = new Set(after.document(path).statements.map(({ key }) => key));
  return before.document(path).statements.filter(({ key }) => !left.has(key));
}

function requestOf(path: string, { start, end, text }: Splice, before: Tree, after: Tree): string | undefined {
  const [old, fresh] = [before.text(path).slice(start, end).trim(), text.trim()];
  if (old === fresh) return undefined;
  const at = old ? start : start - 1;
  const headings = before.document(path).headings.filter((each) => each.start < at && at < each.sectionEnd);
  const place = `In ${path}${headings.length ? `, under “${headings.map((each) => each.text).join(' › ')}”` : ''}`;
  if (!old) return `${place}, add:\n\n${quoted(fresh)}`;
  if (fresh) return `${place}, change:\n\n${quoted(old)}\n\nto:\n\n${quoted(fresh)}`;
  // Told only to delete it, Codex would forget what the other copy says.
  const isCopy = `\n${after.text(path)}`.includes(`\n${old}\n`);
  return `${place}, ${isCopy ? 'delete this copy, and keep the other' : 'delete'}:\n\n${quoted(old)}`;
}

function quoted(text: string): string {
  const lines = new Lines(text);
  return Array.from({ length: lines.count }, (_, at) => `> ${lines.content(at + 1)}`.trimEnd()).join('\n');
}

function pathOf({ kind, title, identity }: Draft, context: RuleContext): string {
  const time = context.now.toISOString().slice(0, 19).replaceAll(':', '-');
  const plain = context.mask(title).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join('-');
  const slug = words.length > SLUG_LENGTH ? words.slice(0, SLUG_LENGTH).replace(/-[^-]*$/, '') : words;
  return `${NOTES}/${time}-${slug || kind}-${fingerprint(kind, ...identity).slice(0, 6)}.md`;
}
