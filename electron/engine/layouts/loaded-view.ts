import type { LoadedFileView, LoadedLine, SectionSize } from '@shared/budget';
import type { Proposal } from '@shared/plan';
import type { LoadedFile, Movable } from '../contract/files';
import { Lines } from '../documents/lines';
import type { Heading, Span } from '../documents/types';
import { findSecrets, MASK } from '../secrets/secrets';
import { DemotionChoices, marksOf } from '../rules/demotion-choices';
import type { RuleContext } from '../contract/types';
import type { Tree } from '../tree/tree';
import { lineSizes } from './sizes';

type Mask = (text: string) => string;

/** The plan's proposals that are not rejected, and the root as they would leave it. */
export interface Outlook {
  proposals: Proposal[];
  tree: Tree;
}

export function passageId(passage: Movable): string {
  return marksOf(passage)[0]?.key ?? '';
}

/** `context` is that of the root on disk. */
export function loadedView(
  context: RuleContext,
  { path, rule, cutLabel, unit, limit, used, cut, sizes: counted }: LoadedFile,
  outlook: Outlook,
  mask: Mask,
): Omit<LoadedFileView, 'series'> {
  const { disk, layout } = context;
  const lines = new Lines(disk.text(path));
  const sizes = counted ?? lineSizes(disk, path, unit);
  const sizeOf = (line: number, endLine: number): number =>
    sizes.slice(line - 1, endLine).reduce((sum, size) => sum + size, 0);
  const planned = layout.loaded?.(outlook.tree, context).find((file) => file.path === path);
  const choices = new DemotionChoices(context, path);
  const movers = moversByLine(outlook.proposals, path);
  const sectionEnds = new Map(
    disk.document(path).headings.map(({ line, sectionEnd }) => [line, { sectionEnd: lines.lineAt(sectionEnd - 1) }]),
  );
  return {
    ...{ path, rule, cutLabel },
    budget: { unit, limit, before: used, after: planned?.used ?? 0 },
    willFit: !planned?.cut,
    isIdentity: (layout.classify(disk, path)?.role ?? 'identity') === 'identity',
    lines: shownLines(disk.text(path), cut, mask).map((line, at) => ({ ...line, ...sectionEnds.get(at + 1) })),
    passages: (layout.movable?.(context, path) ?? []).map((passage) => {
      const [line, endLine] = [lines.lineAt(passage.start), lines.lineAt(passage.end - 1)];
      return {
        ...{ id: passageId(passage), line, endLine, size: sizeOf(line, endLine) },
        choice: choices.of(passage),
        movedBy: movers.get(marksOf(passage)[0]?.line ?? line) ?? null,
      };
    }),
    sections: sectionsOf(disk.document(path).headings, lines.count).map((section) => ({
      ...section,
      title: mask(section.title),
      size: sizeOf(section.line, section.endLine),
    })),
  };
}

function moversByLine(proposals: Proposal[], path: string): Map<number, string> {
  const movers = new Map<number, string>();
  for (const { id, sources } of proposals.filter(({ kind }) => kind === 'demote'))
    for (const { line, endLine } of sources.filter((source) => source.path === path))
      for (let at = line; at <= endLine; at++) movers.set(at, id);
  return movers;
}

function shownLines(text: string, cut: Span | null, mask: Mask): LoadedLine[] {
  const lines = new Lines(text);
  // One line of a longer secret, such as a private key, is not recognised by itself.
  const hidden = new Set<number>();
  for (const { start, end } of findSecrets(text)) {
    const [first, last] = [lines.lineAt(start), lines.lineAt(end - 1)];
    for (let line = first; first < last && line <= last; line++) hidden.add(line);
  }
  return Array.from({ length: lines.count }, (_, at): LoadedLine => {
    const [start, content] = [lines.start(at + 1), lines.content(at + 1)];
    const shown = hidden.has(at + 1) ? MASK : mask(content);
    if (!cut || cut.end <= start || cut.start > start + content.length) return { text: shown };
    if (shown !== content) return { text: shown, cut: [0, shown.length] };
    return { text: shown, cut: [Math.max(0, cut.start - start), Math.min(content.length, cut.end - start)] };
  });
}

/** By the outermost headings below the file's title. */
function sectionsOf(headings: Heading[], lineCount: number): Omit<SectionSize, 'size'>[] {
  const hasTitle = headings[0]?.level === 1 && headings.filter(({ level }) => level === 1).length === 1;
  const starts: { title: string; line: number }[] = [];
  let coveredTo = 0;
  for (const { text, line, start, sectionEnd } of headings.slice(Number(hasTitle))) {
    if (start < coveredTo) continue;
    starts.push({ title: text, line });
    coveredTo = sectionEnd;
  }
  if (starts[0]?.line !== 1 && lineCount > 0) starts.unshift({ title: '', line: 1 });
  return starts.map((section, at) => ({ ...section, endLine: (starts[at + 1]?.line ?? lineCount + 1) - 1 }));
}
