import { lazy, unique } from '../collections';
import { encode } from '../documents/encoding';
import { Lines } from '../documents/lines';
import { parseDocument } from '../documents/parse';
import type { Document, Statement } from '../documents/types';
import { Revision, type Splice } from './revision';
import type { DiskFile } from './snapshot';

/** A text with what can be derived from it. Moving a file keeps this, so nothing is parsed twice. */
export interface Content {
  text: string;
  document: () => Document;
  statementsByStart: () => Map<number, Statement>;
  lines: () => Lines;
}

interface State {
  /** Stays the same through moves and edits: the path on disk, or `+` and the path at which it was created. */
  id: string;
  path: string;
  content: Content | null;
  disk: DiskFile | null;
  /** The content on disk, or at creation. */
  first: Content | null;
  revisions: Revision[];
  /** Every proposal that created, edited or moved it. */
  changedBy: string[];
  createdBy?: string;
  moves: { by: string; from: string }[];
}

export type TreeFile = Readonly<State>;

function contentOf(path: string, text: string): Content {
  const document = lazy(() => parseDocument(path, text));
  const statementsByStart = lazy(() => new Map(document().statements.map((statement) => [statement.start, statement])));
  return { text, document, statementsByStart, lines: lazy(() => new Lines(text)) };
}

export function fileOnDisk(disk: DiskFile): TreeFile {
  const content = disk.content && !disk.isConflictCopy ? contentOf(disk.path, disk.content.text) : null;
  return { id: disk.path, path: disk.path, content, first: content, disk, revisions: [], changedBy: [], moves: [] };
}

export function createdFile(path: string, text: string, by: string): TreeFile {
  const content = contentOf(path, text);
  const history = { revisions: [], changedBy: [by], createdBy: by, moves: [] };
  return { id: `+${path}`, path, content, first: content, disk: null, ...history };
}

export function editedFile(file: TreeFile, splices: Splice[]): TreeFile {
  if (!file.content) throw new Error(`${file.path} was not read, so it cannot be edited.`);
  const revision = new Revision(file.content.text, splices);
  return {
    ...file,
    content: contentOf(file.path, revision.text),
    revisions: [...file.revisions, revision],
    changedBy: unique([...file.changedBy, ...splices.map(({ by }) => by)]),
  };
}

export function movedFile(file: TreeFile, path: string, by: string): TreeFile {
  const moves = [...file.moves, { by, from: file.path }];
  return { ...file, path, moves, changedBy: unique([...file.changedBy, by]) };
}

/** What would be on disk, in the file's own encoding. Null for a file that was not read. */
export function bytesOf({ content, disk }: TreeFile): Uint8Array | null {
  if (!content) return null;
  return disk?.content?.text === content.text ? disk.content.bytes : encode(content.text, disk?.content?.bytes);
}
