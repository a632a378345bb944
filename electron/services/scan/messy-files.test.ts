import fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import type { LayoutName, Plan } from '@shared/plan';
import { decode } from '../../engine/documents/encoding';
import { LAYOUTS } from '../../engine/layouts/registry';
import { Scratch } from '../../testing/scratch';

interface Form {
  save: (text: string) => Buffer;
  isKept: (bytes: Buffer) => boolean;
}

const FORMS: Record<string, Form> = {
  'a BOM': {
    save: (text) => Buffer.from(`\ufeff${text}`),
    isKept: (bytes) => /^\ufeff[^\ufeff]*$/.test(String(bytes)),
  },
  CRLF: {
    save: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
    isKept: (bytes) => !/(?<!\r)\n/.test(String(bytes)),
  },
  'mixed endings': {
    save: (text) => Buffer.from(text.replace(/\n(.*\n)/g, '\r\n$1')),
    isKept: (bytes) => !String(bytes).includes('\r\r'),
  },
  'UTF-16': { save: (text) => iconv.encode(text, 'utf16-le', { addBOM: true }), isKept: (bytes) => bytes[0] === 0xff },
  'no final newline': { save: (text) => Buffer.from(text.replace(/\n$/, '')), isKept: (bytes) => bytes.at(-1) !== 10 },
  'Windows-1252': {
    save: (text) => {
      const legacy = iconv.encode(text, 'windows-1252');
      return iconv.decode(legacy, 'windows-1252') === text ? legacy : Buffer.from(text);
    },
    isKept: (bytes) => !textOf(bytes).includes('\ufffd'),
  },
};

function textOf(bytes: Buffer): string {
  const decoded = decode(bytes);
  return 'text' in decoded ? decoded.text : decoded.cause;
}

const filesOf = (scratch: Scratch) => Object.keys(scratch.contents()).filter((name) => /\.(md|jsonl)$/.test(name));
const bytesOf = (scratch: Scratch, file: string) => fs.readFileSync(scratch.path(file));
const gist = ({ proposals, contradictions }: Plan) => ({
  proposals: proposals.map(({ kind, sources }) => [kind, sources]),
  contradictions: contradictions.map(({ a, b }) => [a, b]),
});

/** Another encoding has another size, so limits in bytes are lifted. */
async function sampleOf(layout: LayoutName): Promise<Scratch> {
  const scratch = Scratch.ofSample(layout);
  const limits = LAYOUTS.find(({ name }) => name === layout)?.thresholds.filter(({ unit }) => unit === 'bytes') ?? [];
  await scratch.run('settings', scratch.root, ...limits.map(({ key }) => `${key}=1000000`));
  return scratch;
}

describe.each(LAYOUTS.map(({ name }) => name))('the %s sample', (layout) => {
  it.each(Object.entries(FORMS))('saved with %s gives the same result, and stays so', async (_, { save, isKept }) => {
    const [clean, messy] = [await sampleOf(layout), await sampleOf(layout)];
    const names = filesOf(messy);
    messy.write(Object.fromEntries(names.map((file) => [file, save(messy.read(file))])));
    const before = messy.contents();

    expect(gist(await messy.plan())).toEqual(gist(await clean.plan()));
    for (const scratch of [clean, messy]) await scratch.apply('--approve', 'all', '--defer', 'all');
    const texts = (scratch: Scratch) =>
      filesOf(scratch).map((file) => [file, textOf(bytesOf(scratch, file)).trimEnd()]);
    expect(texts(messy)).toEqual(texts(clean));
    // Hermes reads only plain UTF-8, so a file of its that changes is left so.
    const isMarked = /^(?:\xef\xbb\xbf|\xff\xfe)/;
    const isRight = (file: string): boolean =>
      layout === 'hermes' && isMarked.test(before[file] ?? '') && messy.contents()[file] !== before[file]
        ? bytesOf(messy, file).equals(bytesOf(clean, file))
        : isKept(bytesOf(messy, file));
    expect(filesOf(messy).filter((file) => before[file] && !isRight(file))).toEqual([]);

    await messy.undo();
    expect(messy.contents()).toEqual(before);
  });

  it('is audited as before beside an empty file and one that is not text', async () => {
    const scratch = await sampleOf(layout);
    const clean = await scratch.plan();
    const neighbour = clean.contradictions[0]?.b.path ?? '';
    const [empty, binary] = [neighbour.replace(/\.\w+$/, ' 空 empty$&'), neighbour.replace(/\.\w+$/, '-broken$&')];
    scratch.write({ [empty]: '', [binary]: Buffer.from([1, 0, 0, 0, 0xff, 0, 7]) });

    const plan = await scratch.plan();
    expect(gist(plan).contradictions).toEqual(gist(clean).contradictions);
    expect(plan.findings).toContainEqual(expect.objectContaining({ kind: 'unreadable', path: binary }));
    expect((await scratch.apply('--approve', 'all', '--defer', 'all')).code).toBe(0);
    expect(Object.values(scratch.contents())).toContain('\x01\0\0\0\xff\0\x07');
  });
});

describe.each(['tiered', 'journal', 'index'] as const)('the index of the %s sample', (layout) => {
  const kinds = ({ proposals }: Plan) => proposals.map(({ kind }) => kind);

  it('may be called memory.md', async () => {
    const scratch = Scratch.ofSample(layout);
    const clean = await scratch.plan();
    fs.renameSync(scratch.path('MEMORY.md'), scratch.path('memory.md'));
    const plan = await scratch.plan();
    expect([plan.layout, plan.budget?.before, kinds(plan)]).toEqual([layout, clean.budget?.before, kinds(clean)]);
    await scratch.apply('--approve', 'all', '--defer', 'all');
    expect(fs.readdirSync(scratch.root)).not.toContain('MEMORY.md');
  });

  it('may be a symlink, and stays one', async () => {
    const scratch = Scratch.ofSample(layout);
    const clean = await scratch.plan();
    const original = scratch.read('MEMORY.md');
    scratch.write({ 'synced/index.md': original });
    fs.rmSync(scratch.path('MEMORY.md'));
    fs.symlinkSync('synced/index.md', scratch.path('MEMORY.md'));
    expect(kinds(await scratch.plan())).toEqual(kinds(clean));
    await scratch.apply('--approve', 'all', '--defer', 'all');
    expect(fs.readlinkSync(scratch.path('MEMORY.md'))).toBe('synced/index.md');
    expect(scratch.read('synced/index.md')).not.toBe(original);
    await scratch.undo();
    expect(scratch.read('synced/index.md')).toBe(original);
  });
});
