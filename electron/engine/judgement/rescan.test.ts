import { describe, expect, it } from 'vitest';
import { corpusFrom } from '../../testing/corpora';
import { builtinAnalyser } from './builtin';
import type { Corpus } from './types';

type Texts = Record<string, string>;

/** As after a scan: new files, of which the unchanged ones keep their documents. */
function rescanned(earlier: Corpus, texts: Texts): Corpus {
  const fresh = corpusFrom(texts);
  const files = fresh.files.map((file) => {
    const same = earlier.files.find(({ path, text }) => path === file.path && text === file.text);
    return { ...file, document: same?.document ?? file.document };
  });
  return { ...fresh, files };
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
    let corpus = corpusFrom(texts);
    for (let edit = 0; edit < 30; edit++) {
      texts[pick(PATHS)] = page();
      corpus = rescanned(corpus, texts);
      const warm = await verdicts(corpus);
      expect(warm).toEqual(await verdicts(corpusFrom(texts)));
      for (const kind of ['contradictions', 'duplicates', 'facts'] as const) found[kind] += warm[kind].length;
    }
    expect(Math.min(...Object.values(found))).toBeGreaterThan(0);
  });

  it('follows a change of scope in unchanged files', async () => {
    const corpus = corpusFrom({ 'MEMORY.md': '- Upload timeout: 30s', 'notes.md': '- Upload timeout: 60s' });
    const apart = { ...corpus, files: corpus.files.map((file) => ({ ...file, scope: file.path })) };
    expect((await verdicts(apart)).contradictions).toHaveLength(0);
    expect((await verdicts(corpus)).contradictions).toHaveLength(1);
  });
});
