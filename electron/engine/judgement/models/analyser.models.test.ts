import { beforeAll, describe, expect, it } from 'vitest';
import { loadInference } from '../../../adapters/models/local-inference';
import { corpusFrom } from '../../../testing/corpora';
import { LIKE_MEANING } from '../../text/similarity';
import { builtinAnalyser } from '../builtin';
import type { Analyser } from '../types';
import { createModelsAnalyser } from './analyser';

let analyser: Analyser;
beforeAll(async () => {
  analyser = createModelsAnalyser(await loadInference(process.env.WINNOW_MODELS!));
});

const judge = (a: string, b: string) =>
  analyser.judge(corpusFrom({ 'MEMORY.md': `- ${a}`, 'memory/notes.md': `- ${b}` }));

describe('duplicates', () => {
  it.each([
    ['The tutor is checking all the shelves for cracks.', 'The tutor checks all the shelves for cracks.'],
    ['The kiln shelves are stored in a rack in the basement.', 'The kiln shelves are kept in a rack in the cellar.'],
  ])('merges “%s” with “%s”', async (a, b) => {
    expect((await judge(a, b)).duplicates).toHaveLength(1);
  });

  it.each([
    ['The large bowls get a blue glaze.', 'The large bowls get a green glaze.'],
    ['A small crowd waits in the small hall.', 'A huge crowd waits in the huge hall.'],
    ['A teacher unloads the kiln.', 'Somebody unloads the kiln.'],
    ['大碗一律上蓝色的釉。', '大碗一律上绿色的釉。'],
  ])('keeps “%s” apart from “%s”', async (a, b) => {
    expect((await judge(a, b)).duplicates).toEqual([]);
  });
});

it('leaves contradictions and facts to the rules', async () => {
  const corpus = corpusFrom({
    'MEMORY.md': '- Class size: 8\n- Bookings need a phone call to the studio.',
    'memory/2031-05-20.md': '- Class size: 10\n- Bookings are now made online.\n- Odile prefers invoices as PDF.',
  });
  const { contradictions, facts } = await builtinAnalyser.judge(corpus);
  expect([contradictions.length, facts.length]).toEqual([1, 1]);
  expect(await analyser.judge(corpus)).toMatchObject({ level: 'models', contradictions, facts });
});

it('compares statements by meaning, and other texts by their words', async () => {
  const lines = ['The parcel arrived late.', 'Delivery of the package was delayed.', 'Odile teaches on Mondays.'];
  const judgement = await analyser.judge(corpusFrom({ 'MEMORY.md': `- ${lines.join('\n- ')}` }));
  expect(judgement.similarity(lines[0], lines[1])).toBeGreaterThan(LIKE_MEANING);
  expect(judgement.similarity(lines[0], lines[2])).toBeLessThan(LIKE_MEANING / 2);
  expect(judgement.similarity('raku firing notes', 'notes on raku firing')).toBeGreaterThan(LIKE_MEANING);
});
