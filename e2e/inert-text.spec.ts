import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readTree } from './support/files';
import { expect, test } from './support/fixtures';
import { goTo, runMaintenance } from './support/steps';

const MARKUP = '<img data-planted src=x> ![a](planted.png) [b](planted.html)';

test('markup in memory is text on every screen', async ({ winnow, sampleRoot }) => {
  test.slow();
  for (const [name, bytes] of Object.entries(readTree(sampleRoot)))
    writeFileSync(path.join(sampleRoot, name), String(bytes).replace(/^- .+/gm, `$& ${MARKUP}`));
  const page = await winnow.launch({ root: sampleRoot });
  const planted = await page.evaluateHandle(() => {
    const seen = { asText: false, asElement: false };
    new MutationObserver(() => {
      seen.asText ||= document.body.textContent.includes('<img data-planted');
      seen.asElement ||= document.querySelector('[data-planted], [src*=planted], [href*=planted]') !== null;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await runMaintenance(page);
  await page.keyboard.press('Escape');

  const links = page.getByRole('navigation', { name: 'Screens' }).getByRole('button');
  await expect(links.first()).toBeVisible();
  for (const text of await links.allInnerTexts()) await goTo(page, /^[a-z ]*[a-z]/i.exec(text)![0]);

  expect(await planted.jsonValue()).toEqual({ asText: true, asElement: false });
});
