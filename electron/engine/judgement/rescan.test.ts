import { describe, expect, it } from 'vitest';
import { corpusFrom } from '../../testing/corpora';
import type { Cache } from '../cache';
import { builtinAnalyser } from './builtin';
import type { Corpus } from './types';

/** Gives every result back as a later process would read it. */
function jsonCache() {
  const stored = new Map<string, string>();
  const computed: string[] = [];
  const cache: Cache = {
    get(basis, compute) {
      const key = basis.join('\0');
      if (!stored.has(key)) {
        computed.push(String(basis[0]));
        stored.set(key, JSON.stringify(compute()));
      }
      return JSON.parse(stored.get(key)!) as ReturnType<typeof compute>;
    },
  };
  return { cache, computed };
}

async function verdicts(corpus: Corpus) {
  const { contradictions, duplicates, facts } = await builtinAnalyser.judge(corpus);
  return { contradictions, duplicates, facts };
}

const LINES = [
  '- Odile lives in Nantes.',
  '- Odile lives in Ghent.',
  '- Ask Harlow about the glaze order.',
  '- Harlow is in charge of the glaze order.',
  '- Fenwick is in charge of the glaze order.',
  '- The harlow jar holds the raku glaze.',
  '- Card reader: Zettle',
  '- We no longer use Zettle.',
  '- Upload timeout: 30s',
  '- Upload timeout: 60s',
  '- The studio opens at 9am.',
  '- Doors of the studio now open at 10:30.',
  '- We decided to fire the gas kiln on Mondays only.',
  '- Students must always wear an apron at the wheel.',
  '- At the wheel, students must always wear an apron.',
  '\n## Raku Kiln\n',
  '\n## Booking server\n',
];
const PATHS = ['MEMORY.md', 'notes/studio.md', 'notes/shop.md', 'memory/2031-05-29.md', 'memory/2031-05-30.md'];

describe('judging again after a scan', () => {
  it('gives what a first judgement gives, edit after edit', async () => {
    let seed = 7;
    const pick = (items: string[]) => items[(seed = (seed * 48271) % 2147483647) % items.length] ?? '';
    const page = () => Array.from({ length: 4 }, () => pick(LINES)).join('\n');
    const texts = Object.fromEntries(PATHS.map((path) => [path, page()]));
    const found = { contradictions: 0, duplicates: 0, facts: 0 };
    const { cache } = jsonCache();
    for (let edit = 0; edit < 30; edit++) {
      texts[pick(PATHS)] = page();
      const warm = await verdicts(corpusFrom(texts, {}, cache));
      expect(warm).toEqual(await verdicts(corpusFrom(texts)));
      for (const kind of ['contradictions', 'duplicates', 'facts'] as const) found[kind] += warm[kind].length;
    }
    expect(Math.min(...Object.values(found))).toBeGreaterThan(0);
  });

  it('follows a change of scope in unchanged files', async () => {
    const texts = { 'MEMORY.md': '- Upload timeout: 30s', 'notes.md': '- Upload timeout: 60s' };
    const { cache } = jsonCache();
    expect((await verdicts(corpusFrom(texts, { 'notes.md': 'apart' }, cache))).contradictions).toHaveLength(0);
    expect((await verdicts(corpusFrom(texts, {}, cache))).contradictions).toHaveLength(1);
  });

  it('does again only what rests on the file that changed', async () => {
    const texts = {
      'MEMORY.md': '- Upload timeout: 30s\n- Odile lives in Nantes.',
      'shop.md': '- Upload timeout: 60s',
      'people.md': '- Odile lives in Ghent.',
    };
    const { cache, computed } = jsonCache();
    await verdicts(corpusFrom(texts, {}, cache));
    computed.length = 0;
    await verdicts(corpusFrom(texts, {}, cache));
    expect(computed).toEqual([]);
    const { contradictions } = await verdicts(corpusFrom({ ...texts, 'shop.md': '- Upload timeout: 90s' }, {}, cache));
    expect(contradictions).toHaveLength(2);
    expect(computed.toSorted()).toEqual(['claims', 'contests', 'outline', 'secrets', 'wordings']);
  });
});
