import { beforeAll, describe, expect, it } from 'vitest';
import { loadInference } from '../../../adapters/models/local-inference';
import { corpusFrom } from '../../../testing/corpora';
import { LIKE_MEANING, type Analyser } from '../types';
import { createModelsAnalyser } from './analyser';

let analyser: Analyser;
beforeAll(async () => {
  analyser = createModelsAnalyser(await loadInference(process.env.WINNOW_MODELS!));
});

const judge = (a: string, b: string, second = 'memory/notes.md') =>
  analyser.judge(corpusFrom({ 'MEMORY.md': `- ${a}`, [second]: `- ${b}` }));

describe('duplicates', () => {
  it.each([
    ['Every pot is inspected for cracks before glazing.', 'Before glaze goes on, each pot gets examined for cracks.'],
    ['The kiln room is off limits to children.', 'Kids are not allowed in the kiln room.'],
  ])('merges “%s” with “%s”', async (a, b) => {
    expect((await judge(a, b)).duplicates).toHaveLength(1);
  });

  it.each([
    ['The large bowls get a blue glaze.', 'The large bowls get a green glaze.'],
    ['A teacher unloads the kiln.', 'Somebody unloads the kiln.'],
    ['大碗一律上蓝色的釉。', '大碗一律上绿色的釉。'],
  ])('keeps “%s” apart from “%s”', async (a, b) => {
    expect((await judge(a, b)).duplicates).toEqual([]);
  });
});

describe('contradictions', () => {
  it.each([
    ['A place in the wheel class costs €40.', 'Tuition for the wheel class is now €55.'],
    ['Bookings need a phone call to the studio.', 'Bookings are now made online, with no phone call at all.'],
  ])('sets “%s” against “%s”, and says how', async (a, b) => {
    const [row] = (await judge(a, b)).conflicts;
    expect(row).toMatchObject({ confidence: 'likely', recommended: 'b' });
    expect(row.nature).toContain('“');
    for (const { differs, entry } of [row.a, row.b])
      for (const part of differs) expect(entry.statement.text).toContain(part);
  });

  it.each([
    ['The cat sleeps on the kiln.', 'Invoices are sent by post.'],
    ['The wheel class costs €40.', 'A bag of clay costs €18.'],
    ['The kiln room has a new fan.', 'The kiln room is painted white.'],
  ])('sees none between “%s” and “%s”', async (a, b) => {
    expect((await judge(a, b)).conflicts.filter(({ confidence }) => confidence === 'likely')).toEqual([]);
  });
});

describe('durable facts', () => {
  const JOURNAL = 'memory/2031-05-20.md';

  it('leaves out what memory says in other words', async () => {
    const line = 'Odile prefers to be contacted by phone.';
    expect((await judge('Clay is stored in the cellar.', line, JOURNAL)).facts).toHaveLength(1);
    expect((await judge('Odile would rather get a phone call than a message.', line, JOURNAL)).facts).toEqual([]);
  });

  it('tells a rule from an errand in a language without cue words', async () => {
    const lines = 'Keramický ateliér přijímá platby pouze kartou.\n- Dnes ráno jsem zalil květiny.';
    const { facts } = await judge('Clay is stored in the cellar.', lines, JOURNAL);
    expect(facts.map(({ text }) => text)).toEqual(['Keramický ateliér přijímá platby pouze kartou.']);
  });
});

it('compares statements by meaning, and other texts by their words', async () => {
  const lines = ['The parcel arrived late.', 'Delivery of the package was delayed.', 'Odile teaches on Mondays.'];
  const judgement = await analyser.judge(corpusFrom({ 'MEMORY.md': `- ${lines.join('\n- ')}` }));
  expect(judgement.similarity(lines[0], lines[1])).toBeGreaterThan(LIKE_MEANING);
  expect(judgement.similarity(lines[0], lines[2])).toBeLessThan(LIKE_MEANING / 2);
  expect(judgement.similarity('raku firing notes', 'notes on raku firing')).toBeGreaterThan(LIKE_MEANING);
});
