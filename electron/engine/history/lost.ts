import type { Lost, LostFile, LostLine } from '@shared/history';
import { lastAtMost, lazy } from '../collections';
import { LIKE_MEANING } from '../text/similarity';
import type { Tree } from '../tree/tree';
import { Likeness } from './likeness';
import type { Passage, Step } from './steps';
import { quoteOf, type Versions } from './versions';

/** A rewording is looked for among this many new statements on either side of the old one. */
const REACH = 20;

type Loss = Pick<LostFile, 'path' | 'version' | 'at' | 'entry' | 'by'>;

/** What the steps, oldest first, took from a root that has not come back. Texts are whole, and not masked. */
export function findLost(steps: Step[], versions: Versions, tree: Tree): Lost {
  const files = new Map<string, LostFile>();
  const lines = new Map<string, LostLine>();
  const present = lazy(() => new Set(tree.paths().flatMap((path) => tree.document(path).statements.map(wordsOf))));
  const likeness = new Likeness();

  for (const { step, passage, now } of newestFirst(steps, tree)) {
    const { from: path, to, before: version } = passage;
    // What an undo takes away was never the agent's, or is still listed under the step that first took it.
    if (path === null || version === null || step.kind === 'undo') continue;
    const loss: Loss = { path, version, at: step.at, entry: step.id, by: step.kind === 'apply' ? 'run' : 'outside' };
    if (now === null) {
      const bytes = to === null && !files.has(path) ? versions.bytes(version) : null;
      if (!bytes) continue;
      const excerpt = versions.statements(path, version)[0]?.text ?? '';
      files.set(path, { ...loss, bytes: bytes.length, excerpt });
      continue;
    }
    const added = lazy(() => versions.added(passage));
    const addedLines = lazy(() => added().map(({ line }) => line));
    for (const statement of versions.removed(passage)) {
      const { kind, text, line } = statement;
      if (kind === 'description' || lines.has(text) || present().has(text)) continue;
      const near = lastAtMost(addedLines(), line);
      const nearby = added().slice(Math.max(0, near - REACH), near + REACH);
      const replacedBy = likeness.closest(text, nearby, LIKE_MEANING)?.text;
      lines.set(text, { ...loss, ...quoteOf(now, statement), ...(replacedBy && { replacedBy }) });
    }
  }
  return { files: [...files.values()], lines: [...lines.values()] };
}

function wordsOf({ text }: { text: string }): string {
  return text;
}

/** With each passage, where its file is today; null when it is gone. */
function* newestFirst(steps: Step[], tree: Tree): Generator<{ step: Step; passage: Passage; now: string | null }> {
  const movedTo = new Map<string, string | null>();
  const whereIs = (path: string): string | null => (tree.has(path) ? path : (movedTo.get(path) ?? null));
  for (const step of steps.toReversed()) {
    for (const passage of step.files) {
      const { from, to } = passage;
      const now = whereIs(to ?? from ?? '');
      if (from !== null && to !== null && from !== to) movedTo.set(from, now);
      yield { step, passage, now };
    }
  }
}
