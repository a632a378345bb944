import { expect, it } from 'vitest';
import { corpusFrom } from '../../../testing/corpora';
import { createModelsAnalyser } from './analyser';
import type { Inference } from './inference';

/** Stands in for the model, to see what it is sent. To it, everything is alike. */
function credulous() {
  const seen: string[] = [];
  const inference: Inference = {
    embed(texts) {
      seen.push(...texts);
      return Promise.resolve(texts.map(() => Float32Array.of(1, 0)));
    },
  };
  return { analyser: createModelsAnalyser(inference), seen };
}

it('sends sentences that stand alone, and no secret', async () => {
  const { analyser, seen } = credulous();
  await analyser.judge(
    corpusFrom({
      'MEMORY.md': '## Gas kiln\n- Fired on Mondays\n\n| Glaze | Cone | Coats |\n|---|---|---|\n| Celadon | 10 | 3 |',
      'memory/till.md': '- The till password is: Qx7vLm29zzTop\n- Type Qx7vLm29zzTop to open the till',
    }),
  );
  expect(seen).toContain('Gas kiln: Fired on Mondays');
  expect(seen).toContain('Celadon: Cone 10, Coats 3');
  expect(seen.join().toLowerCase()).not.toContain('qx7vlm29zztop');
});

it.each([
  ['The wheel class has 8 students.', 'The wheel class has 12 students.'],
  ['Clay is ordered from Harlow.', 'Clay is ordered from Fenwick.'],
  ['Students may use the slab roller.', 'Students may not use the slab roller.'],
  ['Every week Odile pays Bram for the kiln.', 'Every week Bram pays Odile for the kiln.'],
])('never merges “%s” with “%s”, whatever the models say', async (a, b) => {
  const judgement = await credulous().analyser.judge(
    corpusFrom({ 'MEMORY.md': `- ${a}`, 'memory/notes.md': `- ${b}` }),
  );
  expect(judgement.duplicates).toEqual([]);
});

it('rejects when the models do, or when it is cancelled', async () => {
  const corpus = corpusFrom({ 'MEMORY.md': '- The studio opens at nine.' });
  const crash = () => Promise.reject(new Error('crashed'));
  await expect(createModelsAnalyser({ embed: crash }).judge(corpus)).rejects.toThrow('crashed');
  await expect(credulous().analyser.judge(corpus, AbortSignal.abort())).rejects.toThrow('aborted');
});
