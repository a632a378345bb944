import { expect, it } from 'vitest';
import { createSimilarity, LIKE_MEANING } from './similarity';

it('tells a theme from a stranger', () => {
  const similarity = createSimilarity();
  const lesson = 'Damp pots cracked in the bisque firing';
  expect(similarity(lesson, 'A damp pot cracks when fired too fast')).toBeGreaterThanOrEqual(LIKE_MEANING);
  expect(similarity(lesson, 'Invoices are sent in the first week')).toBe(0);
  expect(similarity('', lesson)).toBe(0);
});
