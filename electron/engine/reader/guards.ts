import { classOf } from '../contract/classify';
import { holdsPin } from '../rules/winnowing/files';
import { isSelf } from '../tree/common-names';
import { Reservations } from '../tree/reservations';
import { compose } from '../tree/compose';
import type { Append } from '../tree/operations';
import { type Desk, isEditable, type LineEdit, overlap, statementsIn } from '../desk/desk';
import type { Addition, PlacedFinding } from './types';

/** Asked again for every plan, since a pin may come later. */
export function whyNotEdited(desk: Desk, { kind, edits }: PlacedFinding): string | undefined {
  for (const { at, text } of edits) {
    const { page, line, endLine, isFile } = at;
    const place = isFile ? page.path : `${page.path}:${line}`;
    if (!isEditable(page)) return `${page.path} is never edited.`;
    if (holdsPin(desk, page.path, at)) return `${place} is pinned.`;
    if (isFile && (page.file.role !== 'store' || page.file.keepsText)) return `${page.path} is never removed.`;
    if (isFile) continue;
    const isArchived = kind === 'expired' && !text && desk.situation.layout.archive !== undefined;
    const code = page.code().filter((block) => block.line <= endLine && line <= block.endLine);
    if (code.some((block) => !isArchived || block.line < line || endLine < block.endLine))
      return `${place} is in a code block.`;
    if (
      page.document.generated.some(
        ({ start, end }) => start < at.end && at.start < end && (start < at.start || at.end < end),
      )
    )
      return `${place} is generated text.`;
    if (!text && strandsChildren({ at, text }, edits))
      return `Without ${place}, its sub-items would stand under another line.`;
  }
  return undefined;
}

function strandsChildren({ at }: LineEdit, edits: LineEdit[]): boolean {
  const { page } = at;
  const end = Math.max(...statementsIn(at).map(({ hasChildren, extent }) => (hasChildren ? extent.end : 0)));
  return page.document.statements
    .filter(({ start }) => at.end <= start && start < end)
    .some(({ line, endLine }) => !edits.some((edit) => overlap(edit.at, page.stretch(line, endLine))));
}

export function whyNotAdded(desk: Desk, { path, text }: Addition): string | undefined {
  const { tree, situation } = desk;
  const append: Append = { op: 'append', path, text };
  if (!new Reservations(tree).reserve([append])) return `${path} cannot be written.`;
  const file = classOf(
    situation.layout,
    tree.has(path) ? tree : compose(tree, [{ id: '', operations: [append] }]),
    path,
  );
  const isMemory = (file?.role === 'index' || file?.role === 'store') && !file.retired && !isSelf(path);
  return isMemory ? undefined : `${path} is no file of long-term memory, so nothing is added to it.`;
}
