import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './Markdown';

const html = (text: string) => renderToStaticMarkup(<Markdown text={text} />);

test('renders headings, nested lists and tables', () => {
  const markup = html('# Report\n\n- **one**\n  - `two`\n\n| Store | Merged |\n|---|---|\n| people | 2 |\n');
  expect(markup).toContain('<h3>Report</h3>');
  expect(markup).toContain('<ul><li><strong>one</strong><ul><li><code>two</code></li></ul></li></ul>');
  expect(markup).toContain('<tr><td>people</td><td>2</td></tr>');
});

test('shows HTML as text, and links and images as their words', () => {
  expect(html('<b>bold</b> [notes](notes.md) ![chart](chart.png)')).toBe(
    '<div class="markdown"><p>&lt;b&gt;bold&lt;/b&gt; notes chart</p></div>',
  );
});
