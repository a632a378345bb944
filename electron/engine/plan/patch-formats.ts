import { structuredPatch } from 'diff';
import { decodeVerbatim } from '../documents/encoding';
import type { FileChange } from '../tree/changes';
import { bytesOf, type TreeFile } from '../tree/tree-file';

/** In git's dialect, with each file's own line endings, so that `git apply` takes it when nothing is masked. */
export function unifiedDiff(changes: FileChange[], mask: (text: string) => string): string {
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

/** The envelope that an agent's `apply_patch` tool takes. It is not masked, since it must apply. */
export function applyPatchEnvelope(changes: FileChange[]): string {
  if (changes.length === 0) return '';
  return ['*** Begin Patch', ...changes.flatMap(envelopeLines), '*** End Patch', ''].join('\n');
}

function envelopeLines({ before, after }: FileChange): string[] {
  const [oldText, newText] = [before?.content?.text ?? '', after?.content?.text ?? ''];
  if (!after) return [`*** Delete File: ${before?.path}`];
  if (!before)
    return [
      `*** Add File: ${after.path}`,
      ...newText
        .split('\n')
        .slice(0, -1)
        .map((line) => `+${line}`),
    ];
  const hunks = unambiguousHunks(oldText, newText);
  return [
    `*** Update File: ${before.path}`,
    ...(before.path === after.path ? [] : [`*** Move to: ${after.path}`]),
    // An update needs a hunk, also when the file only moves.
    ...(hunks.length ? hunks : [[` ${oldText.slice(0, Math.max(0, oldText.indexOf('\n')))}`]]).flatMap((lines) => [
      '@@',
      ...lines,
    ]),
  ];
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
