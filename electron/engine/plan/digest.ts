import type { Draft } from '../contract/draft';
import { fingerprint } from '../fingerprint';
import type { Operation } from '../tree/operations';
import type { Tree } from '../tree/tree';

/** The front matter that says when Winnow wrote a file, and nothing of what it wrote. */
const STAMPS = ['doc-id', 'created', 'last-updated'];
const STAMP_LINE = new RegExp(`^(?:${STAMPS.join('|')}): .*\n`, 'gm');
const FRONT_MATTER = /^---\n.*?\n---\n/s;

/** What a derived proposal says, whenever it is planned. */
export function contentDigest(id: string, { kind, operations }: Draft, tree: Tree): string {
  // These only record the run, and a person decides whether to have them, not how they read.
  if (kind === 'report' || kind === 'mark') return fingerprint(id);
  return fingerprint(id, ...operations.flatMap((operation) => unstamped(operation, tree)));
}

/** The digest with the stamps left in, which stored rejections may go by. */
export function stampedDigest(id: string, { operations }: Draft): string {
  return fingerprint(id, ...operations.map((operation) => ('text' in operation ? operation.text : '')));
}

/** Nothing for an edit that only stamps, since a file that was stamped today gets none. */
function unstamped(operation: Operation, tree: Tree): string[] {
  if (!('text' in operation)) return [''];
  const { path, text } = operation;
  const { frontMatter } = tree.document(path);
  if (operation.op !== 'edit' || !frontMatter || operation.start >= frontMatter.end)
    return [text.replace(FRONT_MATTER, (fields) => fields.replace(STAMP_LINE, ''))];
  const isStamp = STAMPS.some((key) => frontMatter.fields.get(key)?.value.start === operation.start);
  const rest = isStamp ? '' : text.replace(STAMP_LINE, '');
  return rest ? [rest] : [];
}
