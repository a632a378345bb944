import { unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import type { Statement } from '../../documents/types';
import { fingerprint } from '../../fingerprint';
import { freePath } from '../../rules/edits';
import type { RuleContext } from '../../contract/types';
import { compose } from '../../tree/compose';
import type { Operation } from '../../tree/operations';
import { isInside } from '../../tree/paths';
import type { Splice } from '../../splices/revision';
import type { Tree } from '../../tree/tree';
import { lineSplices } from '../../splices/rebase';
import { NOTES } from './files';
import { commentWith, markOf, marksIn } from './overruled';

/** With its fingerprint, a slug stays under the 80 bytes that Codex allows. */
const SLUG_LENGTH = 48;
const WHY = 'Codex writes its memory files itself, so this goes into a note that it takes as authoritative.';

/** What a note asks of Codex, and the marks of the statements that this corrects. */
interface Asked {
  requests: string[];
  marks: string[];
  asks: Operation[];
}

/** Whatever a draft would do to Codex's own files becomes one new note that asks Codex to do it. */
export function asNote(draft: Draft, context: RuleContext): Draft | undefined {
  const { tree } = context;
  const isCodexs = ({ path }: { path: string }): boolean =>
    !tree.isOutside(path) && !isInside(NOTES, path) && !draft.instructions?.includes(path);
  // Codex words the new lines itself, so a note need only say what holds.
  if (draft.unworded?.lines.every(isCodexs))
    return noted({ ...draft, blocked: undefined }, toReword(draft.unworded, tree), context);
  const operations = draft.operations.filter(isCodexs);
  if (operations.length === 0) return draft;

  const asked = toCarryOut(operations, tree);
  const rest = { ...draft, operations: draft.operations.filter((operation) => !isCodexs(operation)) };
  // An earlier note of this plan may already correct the same lines.
  const isTaken = !draft.answers && asked.marks.length > 0 && asked.marks.every((mark) => marksIn(tree).has(mark));
  if (asked.requests.length > 0 && !isTaken) return noted(rest, asked, context);
  return rest.operations.length > 0 || draft.answers ? rest : undefined;
}

function noted(draft: Draft, { requests, marks, asks }: Asked, context: RuleContext): Draft {
  const body = context.mask(['# A correction from the user', ...requests].join('\n\n'));
  const text = `${body}\n${marks.length ? `\n${commentWith(unique(marks))}\n` : ''}`;
  const operations: Operation[] = [
    { op: 'create', path: freePath(context.tree, pathOf(draft, context)), text },
    ...draft.operations,
  ];
  return { ...draft, operations, asks, reason: `${draft.reason} ${WHY}`, risk: 'review' };
}

function toCarryOut(operations: Operation[], tree: Tree): Asked {
  const after = compose(tree, [{ id: 'trial', operations }]);
  const paths = unique(operations.map(({ path }) => path));
  return {
    asks: operations,
    requests: paths.flatMap((path) =>
      lineSplices(tree.text(path), after.text(path)).flatMap((splice) => requestOf(path, splice, tree, after) ?? []),
    ),
    marks: paths.flatMap((path) => goneFrom(path, tree, after).map((statement) => markOf(tree, path, statement))),
  };
}

function toReword({ lines, holds }: NonNullable<Draft['unworded']>, tree: Tree): Asked {
  const requests = lines.map(
    ({ path, start, end }) =>
      `${placeOf(tree, path, start)}, change:\n\n${quoted(tree.text(path).slice(start, end).trim())}`,
  );
  const marks = lines.flatMap(({ path, start, end }) =>
    tree
      .document(path)
      .statements.flatMap((each) => (each.start < end && start < each.end ? markOf(tree, path, each) : [])),
  );
  const asks = lines.map(({ path, start, end }): Operation => {
    const text = tree.text(path).slice(start, end).endsWith('\n') ? `${holds}\n` : holds;
    return { op: 'edit', path, start, end, text };
  });
  return { requests: [...requests, `to agree with what holds:\n\n${quoted(holds)}`], marks, asks };
}

function placeOf(tree: Tree, path: string, offset: number): string {
  const headings = tree
    .document(path)
    .headings.filter(({ start, sectionEnd }) => start < offset && offset < sectionEnd);
  return `In ${path}${headings.length ? `, under “${headings.map(({ text }) => text).join(' › ')}”` : ''}`;
}

/** The statements of which a file has fewer afterwards. */
function goneFrom(path: string, before: Tree, after: Tree): Statement[] {
  const left = new Set(after.document(path).statements.map(({ key }) => key));
  return before.document(path).statements.filter(({ key }) => !left.has(key));
}

function requestOf(path: string, { start, end, text }: Splice, before: Tree, after: Tree): string | undefined {
  const [old, fresh] = [before.text(path).slice(start, end).trim(), text.trim()];
  if (old === fresh) return undefined;
  const place = placeOf(before, path, old ? start : start - 1);
  if (!old) return `${place}, add:\n\n${quoted(fresh)}`;
  if (fresh) return `${place}, change:\n\n${quoted(old)}\n\nto:\n\n${quoted(fresh)}`;
  // Told only to delete it, Codex would forget what the other copy says.
  const isCopy = `\n${after.text(path)}`.includes(`\n${old}\n`);
  return `${place}, ${isCopy ? 'delete this copy, and keep the other' : 'delete'}:\n\n${quoted(old)}`;
}

function quoted(text: string): string {
  return text.replace(/^/gm, '> ').replace(/ +$/gm, '');
}

function pathOf({ kind, title, identity }: Draft, context: RuleContext): string {
  const time = context.now.toISOString().slice(0, 19).replaceAll(':', '-');
  const plain = context.mask(title).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join('-');
  const slug = words.length > SLUG_LENGTH ? words.slice(0, SLUG_LENGTH).replace(/-[^-]*$/, '') : words;
  return `${NOTES}/${time}-${slug || kind}-${fingerprint(kind, ...identity).slice(0, 6)}.md`;
}
