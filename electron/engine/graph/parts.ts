import type { ClusterPart } from '@shared/graph';
import type { Place } from '@shared/plan';
import { groupBy } from '../collections';
import type { Heading } from '../documents/types';
import { isEditable, type SourceFile } from '../judgement/types';
import type { Audit } from '../plan/audit';
import { isPointer } from './communities';
import { placeOf, touches } from './memories';
import type { Memory } from './types';

/** A line that opens with a link only lists a note, and a description only sums one up. Each goes when its note does. */
function standsAlone(memory: Memory): boolean {
  const { kind, links, start } = memory.entry.statement;
  return kind !== 'description' && !(isPointer(memory) && links[0]?.kind !== 'path' && links[0]?.whole.start === start);
}

/** Whether removing `memory` removes `other` too, because it is on the same line or nested under it. */
function carries(memory: Memory, other: Memory): boolean {
  const [{ extent }, { start }] = [memory.entry.statement, other.entry.statement];
  return touches(placeOf(memory), other) || (extent.start <= start && start < extent.end);
}

function isUnder({ start, sectionEnd }: Heading, { entry: { statement } }: Memory): boolean {
  return start <= statement.start && statement.start < sectionEnd;
}

function partsIn(
  file: SourceFile,
  all: Memory[],
  chosen: ReadonlySet<Memory>,
  { mask, situation }: Audit,
): ClusterPart[] {
  const { path, role, describes, document } = file;
  const own = all.filter((memory) => chosen.has(memory));
  const dependent = all.filter((memory) => !standsAlone(memory));
  const taken = own.filter((memory) => !dependent.some((other) => carries(memory, other)));
  const idsOf = (memories: Memory[]): string[] => memories.map(({ id }) => id);
  if (taken.length === 0) return [];
  const isNeeded =
    role !== 'store' || describes === 'user' || situation.layout.classify(situation.disk, path)?.isGenerated;
  if (!isNeeded && own.length === all.length)
    return [{ path, heading: '', takes: 'file', memories: idsOf(own), places: [{ path, line: 0, endLine: 0 }] }];

  const staying = all.filter((memory) => !taken.includes(memory));
  // The first heading of level 1 is the file's title, which stays with the file.
  const sections = document.headings.filter(({ level }, at) => at > 0 || level > 1);
  const whole = sections.filter((heading) => !staying.some((memory) => isUnder(heading, memory)));
  const headingOf = (memory: Memory): Heading | undefined =>
    whole.find((heading) => isUnder(heading, memory)) ?? sections.findLast((heading) => isUnder(heading, memory));
  return Array.from(groupBy(taken, headingOf), ([heading, memories]) => {
    const section: Place | undefined =
      heading && whole.includes(heading) ? { path, line: heading.line, endLine: heading.line } : undefined;
    return {
      path,
      heading: mask(heading?.text ?? ''),
      takes: section ? 'section' : 'lines',
      memories: idsOf(memories),
      places: section ? [section] : memories.map(placeOf),
    };
  });
}

/**
 * The standing memory among `members`, as whole files and sections where it fills them, so that their code and front
 * matter go along. Journals and instruction files are never among it.
 */
export function standingParts(members: Memory[], everyone: Memory[], audit: Audit): ClusterPart[] {
  const chosen = new Set(members.filter(({ entry }) => isEditable(entry)));
  const files = groupBy(everyone, ({ entry }) => entry.file);
  return [...files].flatMap(([file, all]) => partsIn(file, all, chosen, audit));
}
