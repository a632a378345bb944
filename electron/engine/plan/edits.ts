import type { Decisions, FileEdit } from '@shared/decisions';
import { unique } from '../collections';
import type { Layout } from '../contract/types';
import { isHistory } from '../judgement/types';
import { classOf } from '../contract/classify';
import { narrowed } from '../rules/edits';
import { Reservations } from '../tree/reservations';
import { compose } from '../tree/compose';
import type { Operation, Patch } from '../tree/operations';
import type { Tree } from '../tree/tree';
import { lineSplices, mergeTexts } from '../splices/rebase';

const writesText = ({ op }: Operation): boolean => op !== 'move' && op !== 'delete';

/**
 * The text that a patch gives each file whose result a person may edit. Identity files and journals are left out, and
 * so is a file that it moves or whose links it repairs, since those repairs are worked out afresh on every write.
 */
export function editableResults(patch: Patch, tree: Tree, layout: Layout): Map<string, string> {
  const operations = patch.operations.filter(writesText);
  const worded = compose(tree, [{ ...patch, operations }]);
  const whole = operations.length === patch.operations.length ? worded : compose(tree, [patch]);
  const isEditable = (path: string): boolean => {
    const role = classOf(layout, worded, path)?.role;
    return role !== 'identity' && !isHistory(role) && whole.has(path) && whole.text(path) === worded.text(path);
  };
  const paths = unique(operations.map(({ path }) => path));
  return new Map(paths.filter(isEditable).map((path) => [path, whole.text(path)]));
}

/** A patch's operations with a person's edits carried over to this tree; or, unchanged, with why they cannot be. */
export function withEdits(
  patch: Patch,
  edits: FileEdit[],
  tree: Tree,
  layout: Layout,
): { operations: Operation[]; conflict?: string } {
  const results = editableResults(patch, tree, layout);
  let { operations } = patch;
  const [created, ...others] = operations.filter(({ op }) => op === 'create');
  for (const { path: named, proposed, edited } of edits) {
    // A new file that is named after the time of its plan has another name in the next.
    const path = created && others.length === 0 && !results.has(named) && !tree.has(named) ? created.path : named;
    const result = results.get(path);
    const wanted = result === undefined ? null : mergeTexts(proposed, edited, result);
    if (result === undefined || wanted === null) {
      const conflict = `Your edit no longer fits ${path}: the lines you edited were changed on disk, or depend on another proposal. Edit it again, or reset it.`;
      return { operations: patch.operations, conflict };
    }
    const isOwn = (operation: Operation): boolean => operation.path === path && writesText(operation);
    const own = rewordedAppend(operations.filter(isOwn), result, wanted, tree) ?? rewrite(path, wanted, tree);
    operations = [...own, ...operations.filter((operation) => !isOwn(operation))];
  }
  return { operations };
}

/** An append stays one where it can, so that other proposals can still add to the same new file or section. */
function rewordedAppend(operations: Operation[], result: string, wanted: string, tree: Tree): Operation[] | null {
  const append = operations.find((operation) => operation.op === 'append');
  if (!append) return null;
  const body = append.text.replace(/^\n+/, '').trimEnd();
  const start = result.lastIndexOf(body);
  const text = wanted.slice(start, start + body.length + wanted.length - result.length);
  const reworded = operations.map((operation) => (operation === append ? { ...append, text } : operation));
  return compose(tree, [{ id: '', operations: reworded }]).text(append.path) === wanted ? reworded : null;
}

function rewrite(path: string, wanted: string, tree: Tree): Operation[] {
  if (!tree.has(path)) return [{ op: 'create', path, text: wanted }];
  const text = tree.text(path);
  return lineSplices(text, wanted).map((splice) => narrowed(path, text, splice));
}

/** A rule's proposals never collide, but an edit can reach into the lines of another one of its stage. */
export class EditedSpans {
  private readonly reservations?: Reservations;

  constructor(tree: Tree, edits: Decisions['edits'] = {}) {
    if (Object.keys(edits).length > 0) this.reservations = new Reservations(tree);
  }

  /** Why these operations cannot be written beside those reserved before them, if they cannot. */
  reserve(operations: Operation[], isEdited: boolean): string | undefined {
    if (this.reservations?.reserve(operations.filter(({ op }) => op === 'edit' || op === 'create')) !== false)
      return undefined;
    return isEdited
      ? 'Your edit changes lines that another proposal also changes. Reject that one, or edit this one again.'
      : 'Your edit of another proposal changes the same lines. Reject this one, or reset that edit.';
  }
}
