import { lazy, unique } from '../collections';
import { Lines } from '../documents/lines';
import type { Document, Statement } from '../documents/types';
import { formatByName } from '../formats/by-name';
import type { Form, Format } from '../formats/types';
import { findSecrets, maskFor, type Secret } from '../secrets/secrets';
import { Revision, type Splice } from '../splices/revision';
import { type Outline, outlineOf } from './outline';
import type { DiskFile } from './snapshot';

/** A text with what can be derived from it. Moving a file keeps this, so nothing is parsed twice. */
export interface FileContent {
  text: string;
  format: Format;
  /** Identifies a text that was read from disk, and how it is parsed. */
  id?: string;
  document: () => Document;
  statementsByStart: () => Map<number, Statement>;
  lines: () => Lines;
  outline: () => Outline;
  secrets: () => Secret[];
  /** Hides this text's secrets in excerpts of it. */
  mask: () => (excerpt: string) => string;
  /** What an edit makes of it. Each pass and scan makes mostly the same edits, so the latest results are kept. */
  edited: (text: string) => FileContent;
}

interface State {
  /** Stays the same through moves and edits: the path on disk, or `+` and the path at which it was created. */
  id: string;
  path: string;
  content: FileContent | null;
  disk: DiskFile | null;
  /** The content on disk, or at creation. */
  first: FileContent | null;
  revisions: Revision[];
  /** Every proposal that created, edited or moved it. */
  changedBy: string[];
  createdBy?: string;
  moves: { by: string; from: string }[];
}

export type TreeFile = Readonly<State>;

/** For the forecast, what is approved, and the proposal in focus. */
const MOST_RESULTS = 3;

function contentOf(format: Format, text: string, hash?: string): FileContent {
  const document = lazy(() => format.parse(text));
  const statementsByStart = lazy(() => new Map(document().statements.map((statement) => [statement.start, statement])));
  const secrets = lazy(() => findSecrets(text));
  let results: FileContent[] = [];
  return {
    text,
    format,
    id: hash && `${hash} ${format.name} ${format.variant ?? ''}`,
    document,
    statementsByStart,
    lines: lazy(() => new Lines(text)),
    outline: lazy(() => outlineOf(text, document())),
    secrets,
    mask: lazy(() => maskFor({ text, secrets: secrets() })),
    edited: (edited) => {
      const result = results.find((each) => each.text === edited) ?? contentOf(format, edited);
      results = [result, ...results.filter((each) => each !== result)].slice(0, MOST_RESULTS);
      return result;
    },
  };
}

export function fileOnDisk(disk: DiskFile, format = formatByName(disk.path)): TreeFile {
  const content = disk.content && !disk.isConflictCopy ? contentOf(format, disk.content.text, disk.content.hash) : null;
  return { id: disk.path, path: disk.path, content, first: content, disk, revisions: [], changedBy: [], moves: [] };
}

export function createdFile(path: string, text: string, by: string, format: Format): TreeFile {
  const content = contentOf(format, inForm(format, text));
  const history = { revisions: [], changedBy: [by], createdBy: by, moves: [] };
  return { id: `+${path}`, path, content, first: content, disk: null, ...history };
}

export function editedFile(file: TreeFile, splices: Splice[]): TreeFile {
  if (!file.content) throw new Error(`${file.path} was not read, so it cannot be edited.`);
  const { format, text } = file.content;
  const revisions = format.form ? keepingForm(format.form, text, splices) : [new Revision(text, splices)];
  return {
    ...file,
    content: file.content.edited(revisions.at(-1)?.text ?? text),
    revisions: [...file.revisions, ...revisions],
    changedBy: unique([...file.changedBy, ...splices.map(({ by }) => by)]),
  };
}

/** A part that goes takes its separator along, so what takes that back must bring one. Those to spare are mended away. */
function keepingForm(form: Form, text: string, splices: Splice[]): Revision[] {
  const edited = new Revision(text, splices);
  const joint = `\n${form.separator}\n`;
  for (const splice of edited.splices)
    if (splice.removed && form.isEmptyAt(edited.text, splice.at)) splice.inverse = joint + splice.removed + joint;
  return [edited, new Revision(edited.text, form.mend(edited.text), true)];
}

export function inForm({ form }: Format, text: string): string {
  return form ? new Revision(text, form.mend(text)).text : text;
}

export function movedFile(file: TreeFile, path: string, by: string): TreeFile {
  const moves = [...file.moves, { by, from: file.path }];
  return { ...file, path, moves, changedBy: unique([...file.changedBy, by]) };
}

/** What would be on disk, in the file's own encoding. Null for a file that was not read. */
export function bytesOf({ content, disk }: TreeFile): Uint8Array | null {
  if (!content) return null;
  if (disk?.content?.text === content.text) return disk.content.bytes;
  return content.format.encode(content.text, disk?.content?.bytes);
}
