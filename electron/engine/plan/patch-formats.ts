import { structuredPatch } from 'diff';
import { decodeVerbatim } from '../documents/encoding';
import type { TreeChange } from '../tree/changes';
import { bytesOf, type TreeFile } from '../tree/tree-file';

/** In git's dialect, with each file's own line endings, so that `git apply` takes it when nothing is masked. */
export function unifiedDiff(changes: TreeChange[], mask: (text: string) => string): string {
  const textOf = (file: TreeFile | null): string => {
    const bytes = file && bytesOf(file);
    return bytes ? mask(decodeVerbatim(bytes)) : '';
  };
  const lines = changes.flatMap(({ before, after }) => {
    const from = before?.path ?? after?.path ?? '';
    const to = after?.path ?? from;
    const { hunks } = structuredPatch(from, to, textOf(before), textOf(after), '', '', { context: 3 });
    const range = (start: number, length: number): string => `${length ? start : start - 1},${length}`;
    return [
      `diff --git a/${from} b/${to}`,
      ...(before ? [] : ['new file mode 100644']),
      ...(after ? [] : ['deleted file mode 100644']),
      ...(from === to ? [] : [`rename from ${from}`, `rename to ${to}`]),
      ...(hunks.length ? [`--- ${before ? `a/${from}` : '/dev/null'}`, `+++ ${after ? `b/${to}` : '/dev/null'}`] : []),
      ...hunks.flatMap((hunk) => [
        `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
        ...hunk.lines,
      ]),
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}

interface TextFile {
  path: string;
  content: { text: string } | null;
}

export interface TextChange {
  before: TextFile | null;
  after: TextFile | null;
}

/** The envelope that an agent's `apply_patch` tool takes. It is not masked, since it must apply. */
export function applyPatchEnvelope(changes: TextChange[]): string {
  if (changes.length === 0) return '';
  // The tool works in order, and refuses to add or move onto a path that is taken.
  const taken = new Set(changes.map(({ before }) => before?.path));
  const waits = ({ before, after }: TextChange): number =>
    Number(after !== null && after.path !== before?.path && taken.has(after.path));
  const ordered = changes.toSorted((a, b) => waits(a) - waits(b));
  return ['*** Begin Patch', ...ordered.flatMap(envelopeLines), '*** End Patch', ''].join('\n');
}

function envelopeLines({ before, after }: TextChange): string[] {
  const [oldText, newText] = [wholeLines(before), wholeLines(after)];
  if (!after) return before ? [`*** Delete File: ${literal(before)}`] : [];
  if (!before) return [`*** Add File: ${literal(after)}`, ...marked('+', newText)];
  const hunks = unambiguousHunks(oldText, newText);
  return [
    `*** Update File: ${literal(before)}`,
    ...(before.path === after.path ? [] : [`*** Move to: ${literal(after)}`]),
    // An update needs a hunk, also when the file only moves. Its last line can match in one place only.
    ...(hunks.length ? hunks : [[marked(' ', oldText).at(-1) ?? ' ', '*** End of File']]).flatMap((lines) => [
      '@@',
      ...lines,
    ]),
  ];
}

/** The envelope cannot say that a last line has no ending. */
function wholeLines(file: TextFile | null): string {
  const text = file?.content?.text ?? '';
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

function marked(mark: string, text: string): string[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => mark + line);
}

/** The tool gives a leading `~` or `@` a meaning. */
function literal({ path }: TextFile): string {
  return /^[~@]/.test(path) ? `./${path}` : path;
}

/** The envelope has no line numbers, so each hunk's context is widened until it matches in one place only. */
function unambiguousHunks(oldText: string, newText: string): string[][] {
  const haystack = `\n${oldText}`;
  for (let context = 3; ; context *= 2) {
    const hunks = structuredPatch('', '', oldText, newText, '', '', { context }).hunks.map(({ lines }) => lines);
    const isUnique = (lines: string[]): boolean => {
      const needle = `\n${lines.flatMap((line) => (line.startsWith('+') ? [] : line.slice(1))).join('\n')}\n`;
      return haystack.indexOf(needle) === haystack.lastIndexOf(needle);
    };
    if (context > oldText.length || hunks.every(isUnique)) return hunks;
  }
}
