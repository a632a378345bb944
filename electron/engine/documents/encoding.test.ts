import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decode, encode } from './encoding';

const textOf = (bytes: Uint8Array) => (decode(bytes) as { text: string }).text;
const CLEAN = '# Café\n\n- one\n- two\n';
const FORMS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'a BOM': (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'mixed endings': (text) => Buffer.from(text.replace('\n', '\r\n')),
  'no final newline': (text) => Buffer.from(text.slice(0, -1)),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  'UTF-16 LE': (text) => iconv.encode(text, 'utf16-le', { addBOM: true }),
  'UTF-16 BE': (text) => iconv.encode(text, 'utf16-be', { addBOM: true }),
  'UTF-16 without a BOM': (text) => iconv.encode(text, 'utf16-le'),
};

describe.each(Object.entries(FORMS))('a file with %s', (_, save) => {
  it('reads as the clean one does', () => {
    expect(textOf(save(CLEAN))).toBe(CLEAN);
  });

  it('keeps its form through an edit', () => {
    const edited = `${CLEAN.replace('one', 'naïve')}- three\n`;
    expect(encode(edited, save(CLEAN))).toEqual(save(edited));
  });
});

it('keeps a stray Windows-1252 byte in a UTF-8 file', () => {
  const stray = Buffer.concat([Buffer.from('- it'), Buffer.from([0x92]), Buffer.from('s hot\n- 窑炉\n')]);
  expect(textOf(stray)).toBe('- it’s hot\n- 窑炉\n');
  expect(encode('- it’s hot\n- 窑炉\n- é\n', stray)).toEqual(Buffer.concat([stray, Buffer.from('- é\n')]));
});

it('loses no character that Windows-1252 lacks', () => {
  expect(textOf(encode('café\n窑 →\n', iconv.encode('café\n', 'windows-1252')))).toBe('café\n窑 →\n');
});

it.each([
  ['GBK', iconv.encode('- 窑炉需要两个小时冷却\n', 'gbk'), /GBK/],
  ['binary data', Buffer.from([1, 0, 0, 0, 2, 0, 0]), /NUL/],
])('names the cause for %s', (_, bytes, cause) => {
  expect(decode(bytes)).toEqual({ cause: expect.stringMatching(cause) as string });
});

it('gives back the same bytes for an unchanged text, whatever they were', () => {
  const piece = fc.constantFrom([0x61], [0x20], [0x0a], [0x0d, 0x0a], [0x0d], [0xe9], [0xc3, 0xa9], [0x92]);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const bytes = Buffer.from(pieces.flat());
      const decoded = decode(bytes);
      fc.pre('text' in decoded);
      expect(encode(decoded.text, bytes)).toEqual(bytes);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
