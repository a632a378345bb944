import { expect, test } from './support/fixtures';
import { goTo } from './support/steps';

const ROWS = 7;

test('a diff that was prepared ahead looks as it does when it is made on the spot', async ({ winnow, sampleRoot }) => {
  const page = await winnow.launch({ root: sampleRoot });
  await winnow.resize(1024, 900);
  await goTo(page, 'Review');
  const editor = page.locator('.proposal-body .diff-editor').first();
  const look = () =>
    editor.evaluate((host) => ({
      height: host.clientHeight,
      lines: Array.from(host.querySelectorAll('.editor.modified .view-line'), (line) => ({
        top: line.getBoundingClientRect().top - host.getBoundingClientRect().top,
        text: line.textContent,
      })).sort((a, b) => a.top - b.top),
    }));
  const settle = async () => {
    await expect(editor).not.toHaveAttribute('aria-busy');
    // Long enough for the next diff to be prepared, which nothing on the page shows.
    await page.waitForTimeout(300);
  };

  const ahead = [];
  for (let row = 0; row < ROWS; row++) {
    await settle();
    ahead.push(await look());
    await page.keyboard.press('j');
  }
  expect(ahead.filter(({ lines }) => lines.length > 0).length).toBeGreaterThan(ROWS / 2);
  for (const expected of ahead.toReversed()) {
    await page.keyboard.press('k');
    await expect.poll(look).toEqual(expected);
  }
});
