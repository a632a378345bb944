import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paged } from './packet-pages';

it('pages any text within the limit, and loses none of it', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '蜂', '🐝', '\n'), size: 'medium' });
  fc.assert(
    fc.property(text, fc.integer({ min: 4, max: 30 }), (whole, most) => {
      const pages = paged(whole, most);
      expect(pages.join('')).toBe(whole);
      expect(pages.filter((page) => Buffer.byteLength(page) > most)).toEqual([]);
      // Only a line that fills a page is cut.
      expect(pages.slice(0, -1).filter((page) => page.includes('\n') && !page.endsWith('\n'))).toEqual([]);
    }),
  );
});
