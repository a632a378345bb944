import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../../documents/parse';
import { candidatePairs } from '../../candidates';
import { readCorpus } from '../../claims/readings';
import { findConflicts } from '../conflicts';
import type { ConflictModel } from './review';

const TODAY = '2031-06-01';
const SURE = { forest: [9], cut: 0.4 };
const SCEPTICAL = { forest: [-9], cut: 0.4 };
const word = (n: number) => String(n * 7919).replace(/\d/g, (digit) => `${'bdfgklmprt'[Number(digit)]}o`);
/** Unrelated lines, which bring a root to the size that the model knows. */
const PADDING = Array.from({ length: 80 }, (_, n) => `- ${word(n + 1)} ${word(n + 101)}`).join('\n');

function rows(a: string, b: string, model: ConflictModel) {
  const files = Object.entries({ 'MEMORY.md': `- ${a}`, 'notes.md': `- ${b}`, 'other.md': PADDING }).map(
    ([path, text]) => {
      const role = path === 'MEMORY.md' ? ('index' as const) : ('store' as const);
      return { path, role, store: role, text, document: parseDocument(path, text) };
    },
  );
  const readings = readCorpus({ files, today: TODAY, linksOf: () => [] });
  return findConflicts(readings, candidatePairs(readings), TODAY, model);
}

describe('the learned review', () => {
  const loose = [
    'The robes hang in the vestry cupboard.',
    'We now keep robes at the school, behind its stage.',
  ] as const;

  it('finds what no rule does, and quotes both sides', () => {
    expect(rows(...loose, SCEPTICAL)).toEqual([]);
    const [row] = rows(...loose, SURE);
    expect(row?.nature).toMatch(/vestry.*school/);
    expect(row?.recommended).toBe('b');
  });

  it('needs a hint of a conflict, however sure the model is', () => {
    expect(rows('The robes hang in the vestry.', 'The robes are dark blue.', SURE)).toEqual([]);
  });

  it('doubts a weighed pair, and never one that was lined up', () => {
    const confidence = (a: string, b: string) => rows(a, b, SCEPTICAL).map((row) => row.confidence);
    expect(confidence('The hall licence is still pending.', 'The council granted the hall licence.')).toEqual([
      'possible',
    ]);
    expect(confidence('Membership fee: €90', 'Membership fee: €110')).toEqual(['likely']);
  });
});
