import type { MemoryFile } from '@shared/calls/memory';
import { WinnowError } from '@shared/errors';
import type { Place, Quote } from '@shared/plan';
import { abilitiesOf } from '../../engine/by-hand/abilities';
import { selected } from '../../engine/by-hand/selection';
import type { FileClass } from '../../engine/contract/files';
import { type Desk, type Page, shownOf } from '../../engine/desk/desk';
import { readSource } from './source';

const GROUPS = ['Always loaded', 'Instructions', 'Notes', 'Journals', 'Archived', 'Not loaded'] as const;

export function pageAt(desk: Desk, path: string): Page {
  const page = desk.page(path);
  if (page) return page;
  throw new WinnowError('usage', `${desk.tree.shownPath(path)} is not part of this agent’s memory, or has gone.`);
}

function groupOf({ role, retired }: FileClass): (typeof GROUPS)[number] {
  if (retired) return role === 'identity' ? 'Not loaded' : 'Archived';
  return ({ index: 'Always loaded', identity: 'Instructions', store: 'Notes', journal: 'Journals' } as const)[role];
}

/** By group, with the latest journal first. */
export function memoryFiles(desk: Desk): MemoryFile[] {
  const pages = desk.tree.pathsWithInstructions().flatMap((path) => desk.page(path) ?? []);
  return GROUPS.flatMap((group) => {
    const own = pages.filter(({ file }) => groupOf(file) === group);
    return (group === 'Journals' ? own.toReversed() : own).map(({ path, document }) => {
      const isMemory = group === 'Always loaded' || group === 'Notes';
      const takesLines = isMemory && abilitiesOf(desk, [{ path, line: 1, endLine: 1 }]).actions.includes('move');
      return {
        path,
        group,
        takesLines,
        headings: takesLines ? document.headings.map(({ text }) => desk.mask(text)) : [],
      };
    });
  });
}

export function readLines(desk: Desk, place: Place): Quote {
  const { path } = place;
  const page = desk.page(path);
  const at = page && selected(page, place);
  if (at) return { path, line: at.line, endLine: at.endLine, text: shownOf(at) };
  // A finding may be about a file that is not memory.
  const { lines } = readSource(desk.tree, path, desk.mask);
  return { ...place, text: lines.slice(Math.max(0, place.line - 1), place.endLine).join('\n') };
}
