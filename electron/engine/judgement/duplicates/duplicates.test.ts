import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../documents/parse';
import { candidatePairs, type Pair } from '../candidates';
import { readCorpus } from '../claims/readings';
import { differInSubstance, findDuplicates } from './duplicates';

function read(index: string, notes: string) {
  const files = Object.entries({ 'MEMORY.md': index, 'memory/notes.md': notes }).map(([path, body]) => {
    const text = `${/^[-#|]/.test(body) ? '' : '- '}${body}\n`;
    const role = path === 'MEMORY.md' ? ('index' as const) : ('store' as const);
    return { path, role, store: role, text, document: parseDocument(path, text) };
  });
  return readCorpus({ files, today: '2031-06-01', linksOf: () => [] });
}

function merged(index: string, notes: string, isAccepted = false) {
  const readings = read(index, notes);
  const accepted = isAccepted ? [readings.slice(-2) as Pair] : [];
  const groups = findDuplicates(readings, candidatePairs(readings), accepted);
  return groups.map(({ wording, fullest }) => wording ?? fullest.statement.raw);
}

const table = (row: string) => `| Item | Value |\n|-|-|\n${row}`;

describe('paraphrases', () => {
  it.each([
    [table('| Glaze supplier | Fenwick |'), 'Our glaze vendor is Fenwick.'],
    [table('| Till export | `30 6 * * 5` |'), 'The till is exported on Fridays at 6:30.'],
    ['Shelf rent is billed on the final workday.', 'Shelf rent is invoiced on the last business day.'],
    ['Dry the pots before firing the kiln.', 'Never fire the kiln until the pots are dry.'],
    [table('| 课表和报名 | Airtable |'), '课表、报名都记在 Airtable 里。'],
  ])('lets %j stand for %j', (index, notes) => {
    expect(merged(index, notes)).toEqual([index.split('\n').at(-1)]);
  });

  it.each([
    [
      'Glaze buckets stay covered overnight (lids hang by the sink).',
      'Glaze buckets remain covered overnight, because dust ruins the finish.',
      'Glaze buckets stay covered overnight (lids hang by the sink), because dust ruins the finish.',
    ],
    [
      table('| Photo retention | 60 days |'),
      'Nextcloud keeps photos for sixty days.',
      '| Photo retention | 60 days (Nextcloud) |',
    ],
  ])('gives %j what only %j says', (index, notes, wording) => {
    expect(merged(index, notes)).toEqual([wording]);
  });

  it.each([
    ['another word in one frame', 'Tomas is allergic to raw latex gloves.', 'Tomas is allergic to raw nitrile gloves.'],
    ['another value for a field', table('| Glaze store | cellar |'), 'The glaze store is the attic.'],
    ['another day', table('| Till export | `30 6 * * 5` |'), 'The till is exported on Mondays at 6:30.'],
    ['a gate turned round', 'Fire the kiln before drying the pots.', 'Never fire the kiln until the pots are dry.'],
  ])('keeps apart %s', (_, index, notes) => {
    expect(merged(index, notes)).toEqual([]);
  });
});

describe('pairs that another level accepts', () => {
  it('merges what shares few words', () => {
    const pair = ['Studio aprons get washed on Fridays.', 'Studio smocks are laundered on Fridays.'] as const;
    expect([merged(...pair), merged(...pair, true)]).toEqual([[], [pair[0]]]);
  });

  it.each([
    ['Order 20 bags of stoneware.', 'Buy twenty-five sacks of stoneware.'],
    ['Send the invoices to Odile.', 'Invoices are mailed to Bram.'],
    ['Fire the kiln overnight.', 'Never run a firing during the night.'],
    ['Odile trains the new tutor.', 'The new tutor trains Odile.'],
    ['Use porcelain, not stoneware.', 'Use stoneware, not porcelain.'],
    ['The flyer was made for Ines.', 'The flyer was made by Ines.'],
    ['Shelf rent is €40 a month.', 'Shelf rent is $40 a month.'],
  ])('still vetoes %j and %j', (index, notes) => {
    expect(differInSubstance(...(read(index, notes) as Pair))).toBe(true);
    expect(merged(index, notes, true)).toEqual([]);
  });

  it('never loses a number or a name', () => {
    const details = fc.subarray(['in Ghent', 'for Odile', 'at 17:45', 'with 12 shelves', 'from `kiln.csv`']);
    const line = (opening: string, parts: string[]) => `${[opening, ...parts].join(' ')}.`;
    fc.assert(
      fc.property(details, details, (first, second) => {
        const wordings = merged(line('The big kiln is loaded', first), line('We load the large kiln', second), true);
        for (const wording of wordings)
          for (const part of [...first, ...second]) expect(wording).toContain(part.split(' ')[1]);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
