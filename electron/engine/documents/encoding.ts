import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import iconv from 'iconv-lite';

/**
 * Rules see every file as text with `\n` endings and a final newline. `encode` gives an edited text back the form
 * that its file had, so that no line that was left alone changes by a byte.
 */

type Charset = 'utf8' | 'utf16-le' | 'utf16-be' | 'windows-1252';

interface Form {
  charset: Charset;
  bom: Buffer;
  body: Buffer;
}

const BOMS: [Charset, Buffer][] = [
  ['utf8', Buffer.from([0xef, 0xbb, 0xbf])],
  ['utf16-le', Buffer.from([0xff, 0xfe])],
  ['utf16-be', Buffer.from([0xfe, 0xff])],
];
const LINE = /[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g;
const ENDING = /\r\n$|[\r\n]$/;
/** One well-formed UTF-8 character, in bytes read as Latin-1. */
const UTF8_SEQUENCE = /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;

export type Decoded = { text: string } | { cause: string };

export function decode(bytes: Uint8Array): Decoded {
  const form = formOf(bytes);
  const raw = decodeBody(form.body, form.charset);
  if (raw.includes('\0')) return { cause: 'it holds NUL bytes, so it is not text' };
  if (form.charset === 'windows-1252' && looksMultibyte(form.body)) {
    return { cause: 'it is neither UTF-8, UTF-16 nor Windows-1252 (perhaps GBK or Shift JIS)' };
  }
  const text = raw.includes('\r') ? raw.replace(/\r\n?/g, '\n') : raw;
  return { text: text === '' || text.endsWith('\n') ? text : `${text}\n` };
}

/** The text with its own line endings and BOM, for a patch that must apply to the file. */
export function decodeVerbatim(bytes: Uint8Array): string {
  const { body, charset, bom } = formOf(bytes);
  return (bom.length ? '\ufeff' : '') + decodeBody(body, charset);
}

export function encode(text: string, original?: Uint8Array): Uint8Array {
  if (!original?.length) return Buffer.from(text);
  const { charset, bom, body } = formOf(original);
  // Latin-1 keeps every byte, so lines of a file that is not clean UTF-8 can be carried over as they are.
  const isBytewise = charset === 'windows-1252';
  const source = isBytewise ? body.toString('latin1') : decodeBody(body, charset);
  const isPure = isBytewise && !UTF8_SEQUENCE.test(source);
  const read = (line: string): string => (isBytewise ? decodeBody(Buffer.from(line, 'latin1'), charset) : line);
  const write = (line: string): string => (isBytewise ? legacyLine(line, isPure) : line);

  const endings = new Set(source.match(/\r\n|\r|\n/g));
  const [firstEnding = '\n'] = endings;
  let result =
    endings.size > 1 || isBytewise ? keepLines(text, source, read, write) : text.replaceAll('\n', firstEnding);
  if (source && !ENDING.test(source.slice(-2))) result = result.replace(ENDING, '');
  return Buffer.concat([bom, isBytewise ? Buffer.from(result, 'latin1') : iconv.encode(result, charset)]);
}

/** Unchanged lines stay as they were; a new one takes the ending of the line that it replaces or follows. */
function keepLines(
  text: string,
  source: string,
  read: (line: string) => string,
  write: (line: string) => string,
): string {
  const oldLines = source.match(LINE) ?? [];
  const oldContents = oldLines.map((line) => read(line.replace(ENDING, '')));
  const output: string[] = [];
  let ending = /\r\n|\r|\n/.exec(source)?.[0] ?? '\n';
  let next = 0;
  for (const part of diffArrays(oldContents, text.split('\n').slice(0, -1))) {
    for (const content of part.value) {
      const line = part.added ? write(content) : (oldLines[next++] ?? '');
      ending = ENDING.exec(line)?.[0] ?? ending;
      if (!part.removed) output.push(line.replace(ENDING, '') + ending);
    }
  }
  return output.join('');
}

/** A line that Windows-1252 cannot hold is written as UTF-8 rather than with question marks. */
function legacyLine(line: string, preferLegacy: boolean): string {
  const legacy = iconv.encode(line, 'windows-1252');
  const fits = preferLegacy && decodeBody(legacy, 'windows-1252') === line;
  return (fits ? legacy : Buffer.from(line)).toString('latin1');
}

function formOf(bytes: Uint8Array): Form {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [marked, bom = Buffer.alloc(0)] = BOMS.find(([, mark]) => buffer.subarray(0, mark.length).equals(mark)) ?? [];
  const body = buffer.subarray(bom.length);
  const charset = marked ?? unmarkedUtf16(body) ?? 'utf8';
  return { bom, body, charset: charset === 'utf8' && !isUtf8(body) ? 'windows-1252' : charset };
}

function unmarkedUtf16(body: Buffer): Charset | undefined {
  const sample = body.subarray(0, 512);
  if (body.length % 2 || !sample.includes(0)) return undefined;
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < sample.length / 8 || Math.min(even, odd) > sample.length / 32) return undefined;
  return odd > even ? 'utf16-le' : 'utf16-be';
}

/** A stray Windows-1252 byte is often in a file that is otherwise UTF-8. */
function decodeBody(body: Buffer, charset: Charset): string {
  if (charset === 'utf8') return body.toString('utf8');
  if (charset !== 'windows-1252') return iconv.decode(body, charset, { stripBOM: false });
  const parts = body.toString('latin1').split(UTF8_SEQUENCE);
  return parts.map((part, index) => iconv.decode(Buffer.from(part, 'latin1'), index % 2 ? 'utf8' : charset)).join('');
}

/** Accented letters stand alone among ASCII; the stray bytes of other encodings come in runs. */
function looksMultibyte(body: Buffer): boolean {
  const strays =
    body
      .toString('latin1')
      .replace(new RegExp(UTF8_SEQUENCE, 'g'), '')
      .match(/[\x80-\xff]+/g) ?? [];
  const inRuns = strays.filter((run) => run.length > 2).join('').length;
  return inRuns >= 6 && inRuns * 2 > strays.join('').length;
}
