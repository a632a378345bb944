import { unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import type { Contradiction, Entry } from '../../judgement/types';
import { replaceSpan, setFields } from '../../rules/edits';
import type { RuleContext, Situation } from '../../contract/types';
import { compose } from '../../tree/compose';
import type { Operation } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { blockAt, bodyOf, confirmation } from './block';
import { Imports } from './imports';
import { classify, tierOf } from './places';
import { wordingOf } from './wording';

/** Of two blocks the newer is recommended, unless the older has the higher confidence. */
export function recommend(
  { sides }: Contradiction,
  { disk, timeZone }: Situation,
): Pick<Contradiction, 'recommended' | 'why'> | undefined {
  const [a, b] = sides.map(({ entry }) => blockAt({ tree: disk, timeZone }, entry.file.path));
  if (!a || !b || sides.length > 2 || (a.confirmed === b.confirmed && a.confidence === b.confidence)) return undefined;
  const [newer, older] = a.confirmed > b.confirmed ? [a, b] : [b, a];
  const isSameDay = a.confirmed === b.confirmed;
  const winner = older.confidence > newer.confidence ? older : newer;
  const confidences = `${winner.confidence} against ${(winner === a ? b : a).confidence}`;
  let why = `It is newer: last confirmed on ${newer.confirmed}, against ${older.confirmed}.`;
  if (isSameDay) why = `Both were last confirmed on ${a.confirmed}, and it has the higher confidence: ${confidences}.`;
  else if (winner === older) why = `It is older, but has the higher confidence: ${confidences}.`;
  return { recommended: winner === a ? 'a' : 'b', why };
}

/** A block that an answer leaves with nothing of its own is deleted. One that it corrects counts as confirmed. */
export function finishCorrection(draft: Draft, winner: Entry | undefined, context: RuleContext): Draft {
  const { tree, today } = context;
  const after = compose(tree, [{ id: 'answer', operations: draft.operations }]);
  const heir = winner && tierOf(winner.file.path) ? winner : undefined;
  const imports = new Imports(context);
  const deleted: string[] = [];

  const operations = unique(draft.operations.map(({ path }) => path)).flatMap((path): Operation[] => {
    const edits = draft.operations.filter((operation) => operation.path === path);
    const block = blockAt(context, path);
    const isEmptied = saysNothingElse(after, path) && !saysNothingElse(tree, path);
    const onlyRepeats =
      heir && heir.file.path !== path && bodyOf(after, path).length > 0 && saysNothingElse(after, path, heir);
    if ((isEmptied || onlyRepeats) && mayLeave(context, path)) {
      deleted.push(path);
      return [{ op: 'delete', path, redirect: heir?.file.path }, ...imports.remove(path)];
    }
    if (isEmptied)
      return bodyOf(tree, path).map((each) => replaceSpan(path, each, `~~${each.raw}~~ (superseded ${today})`));
    const isReworded = edits.some((edit) => 'text' in edit && edit.text !== '' && !edit.text.includes('(superseded'));
    return block && isReworded ? [...edits, ...setFields(tree, path, confirmation(block, today))] : edits;
  });
  if (deleted.length === 0) return { ...draft, operations };
  return {
    ...draft,
    operations,
    reason: `${draft.reason} That leaves nothing to keep in ${deleted.join(' and ')}, which is deleted.`,
    remember: { ...draft.remember, ...imports.remember },
  };
}

/** Whether a block has only headings left, and perhaps what `heir` says. */
function saysNothingElse(tree: Tree, path: string, heir?: Entry): boolean {
  const { frontMatter, headings } = tree.document(path);
  const repeats = bodyOf(tree, path).filter(
    (each) => heir && !each.hasChildren && wordingOf(each).signature === wordingOf(heir.statement).signature,
  );
  const cuts = [...headings, ...repeats.map(({ extent }) => extent)].sort((x, y) => y.start - x.start);
  const rest = cuts.reduce((text, { start, end }) => text.slice(0, start) + text.slice(end), tree.text(path));
  return rest.slice(frontMatter?.end).trim() === '';
}

function mayLeave(context: RuleContext, path: string): boolean {
  const { tree } = context;
  const isAnchored = tree.links.to(path).some(({ from }) => classify(tree, from)?.role === 'identity');
  return !isAnchored && !context.isPinned(path) && !tree.files.get(path)?.disk?.fixed;
}
