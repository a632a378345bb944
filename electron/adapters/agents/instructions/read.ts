import fs from 'node:fs';
import path from 'node:path';
import { count } from '@shared/wording';
import { readFrontMatter } from '../../../engine/documents/front-matter';
import { importsIn } from '../../../engine/documents/imports';
import type { DiskFile, InstructionFile } from '../../../engine/tree/snapshot';
import { relativeTo } from '../../disk/root-disk';
import { readFile } from '../../disk/snapshot';
import { expanded, fromHome, realFolderOf } from '../folders';
import type { Installation } from '../installation';
import { type InstructionPlace, instructionPlaces, isFile, LOADERS } from './places';

export interface Instructions {
  /** In the order of loading. */
  listed: InstructionFile[];
  /** Those of them that lie outside the root. */
  files: DiskFile[];
}

/** More than anyone writes, and a bound on a chain of imports that fans out. */
const MOST_FILES = 300;

/** Reads what an agent loads beside its memory. Each file is known by its real path, and so read once. */
export function readInstructions(root: string, installation: Installation, project?: string): Instructions {
  const { hops = 0, projectBytes = Infinity } = LOADERS[installation.kind] ?? {};
  const found: Instructions = { listed: [], files: [] };
  const seen = new Set<string>();
  let room = projectBytes;

  const load = (place: InstructionPlace, importers: InstructionFile[]): void => {
    const real = realFolderOf(place.file);
    if (!real || seen.has(real) || seen.size >= MOST_FILES) return;
    seen.add(real);
    const inside = relativeTo(root, real);
    const name = inside ?? path.relative(root, real).split(path.sep).join('/');
    const shownPath = inside ?? fromHome(real);
    // A project is someone else's text, and must not bring a file from elsewhere before a reader.
    const isForeign = place.project && importers.length > 0 && !isWithin(place.project, real);
    const file = isForeign ? { path: name, size: fs.statSync(real).size, content: null } : readFile(root, name);
    if (!file) return;
    if (inside === null && (file.content ?? file.unreadable)) found.files.push({ ...file, outside: shownPath });

    const text = file.content?.text ?? '';
    const listed: InstructionFile = {
      ...{ path: name, shownPath, bytes: file.size, isGlobal: !place.project, missing: [] },
      ...loadingOf(place, text, importers.at(-1)),
    };
    found.listed.push(listed);
    if (listed.loads === 'no') return;
    if (place.project && (room -= file.size) < 0) {
      listed.loads = 'part';
      listed.note = `A project’s instructions share ${count(projectBytes, 'byte')}, so the last ${count(Math.min(-room, file.size), 'byte')} of ${shownPath} are not loaded.`;
    }
    for (const each of importers.length < hops ? importsIn(text) : []) {
      const target = expanded(each.target, path.dirname(real)) ?? '';
      if (isFile(target)) load({ file: target, project: place.project }, [...importers, listed]);
      else if (each.isPath) listed.missing.push(each);
    }
  };

  const places = instructionPlaces(installation, project);
  // A file that gives way to another may still be imported by that one.
  for (const place of places.toSorted((a, b) => Number(Boolean(a.givesWayTo)) - Number(Boolean(b.givesWayTo))))
    load(place, []);
  return found;
}

function isWithin(folder: string, real: string): boolean {
  return relativeTo(realFolderOf(folder) ?? folder, real) !== null;
}

function loadingOf(
  { givesWayTo }: InstructionPlace,
  text: string,
  importer?: InstructionFile,
): Pick<InstructionFile, 'loads' | 'note'> {
  if (givesWayTo) return { loads: 'no', note: `${path.basename(givesWayTo)} is loaded instead.` };
  if (importer) {
    const loads = importer.loads === 'on-demand' ? 'on-demand' : 'whole';
    return { loads, note: `Imported by ${path.basename(importer.path)}.` };
  }
  return readFrontMatter(text).frontMatter?.data.paths
    ? { loads: 'on-demand', note: 'Loaded when the agent works on the paths that it names.' }
    : { loads: 'whole' };
}
