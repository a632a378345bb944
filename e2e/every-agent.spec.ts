import { readFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { PASSWORD, writeSeveralAgents } from '../electron/testing/several-agents';
import { writeTrustRecord } from '../electron/testing/trust-record';
import { audit } from './support/axe';
import { expect, readTree, test } from './support/fixtures';
import { button } from './support/steps';

test('every agent is audited and searched, and one answer corrects each of them', async ({ winnow, home }) => {
  const { assistant, glaze, kiln, instructions } = writeSeveralAgents(home.folder);
  writeTrustRecord(path.dirname(assistant), assistant, { 'USER.md': {} });
  const onDisk = () => [...[assistant, glaze, kiln].map(readTree), readFileSync(instructions, 'utf8')];
  const original = onDisk();
  const page = await winnow.launch();
  await page.evaluate(axe.source);
  const sheet = page.getByRole('dialog');
  const disagreements = page.getByRole('region', { name: 'Where they disagree' });
  const city = disagreements.getByRole('listitem').getByRole('button');
  const clipboard = () => winnow.electron.evaluate((electron) => electron.clipboard.readText());

  await test.step('audit', async () => {
    await expect(page.getByRole('listitem', { name: 'Claude Code · glaze' })).toContainText(/\d findings?/);
    await expect(city).toContainText('Ghent');
    await audit(page, 'Start');
  });

  await test.step('search, from Start and from the palette', async () => {
    await page.keyboard.press('ControlOrMeta+f');
    await page.keyboard.type('heroku');
    await expect(page.getByRole('search')).toContainText('5 lines in 2 agents');
    await audit(page, 'Search');
    for (const key of ['ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
    await expect(sheet.locator('mark')).toHaveText('- Never deploy to Heroku on a Friday.');
    await page.keyboard.press('Escape');
    await expect(button(page, /switch agent$/)).toContainText('Claude Code · glaze');

    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('shop password');
    await page.keyboard.press('Enter');
    await expect(sheet).toContainText('1 line in 1 agent');
    await expect(sheet).not.toContainText(PASSWORD);
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('region', { name: 'Source' }).locator('mark')).toContainText('Shop password');
    await page.keyboard.press('Escape');
    await expect(button(page, /switch agent$/)).toContainText('OpenClaw');
    await page.keyboard.press('ControlOrMeta+0');
  });

  await test.step('only the ticked agents go to a reader', async () => {
    await button(page, 'Compare with a reader…').click();
    await expect(sheet.getByRole('checkbox', { checked: false })).toHaveCount(4);
    await expect(button(sheet, 'Copy request')).toBeDisabled();
    for (const name of ['OpenClaw', 'kiln']) await sheet.getByRole('checkbox', { name }).check();
    await audit(page, 'Consent');
    await button(sheet, 'Copy request').click();
    await sheet.getByRole('textbox', { name: 'Answer' }).fill('{"findings":[]}');
    expect(await clipboard()).toContain('Claude Code · kiln/user.md');
    expect(await clipboard()).not.toContain('Ghent');
    await button(sheet, 'Check answer').click();
    await expect(disagreements).toContainText('Answer checked');
  });

  await test.step('dismiss', async () => {
    await city.click();
    await button(sheet, 'These don’t disagree').click();
    await expect(city).toHaveCount(0);
    await button(disagreements, 'Bring back').click();
  });

  await test.step('settle', async () => {
    await city.press('Enter');
    await expect(sheet.getByRole('radio', { checked: false })).toHaveCount(3);
    await expect(button(sheet, 'Show the changes')).toBeDisabled();
    await sheet.getByRole('radio', { name: 'Ghent' }).press('Space');
    await expect(sheet.getByRole('checkbox', { checked: false })).toHaveAccessibleName(/~\/\.claude\/CLAUDE\.md/);
    await sheet.getByRole('checkbox', { name: 'CLAUDE.md' }).press('Space');
    await sheet.getByRole('textbox', { name: 'kiln' }).fill('- City: Ghent (moved in May)');
    await audit(page, 'Answer');
    await button(sheet, 'Show the changes').press('Enter');
    await expect(sheet.getByRole('figure')).toHaveCount(3);
    await expect(sheet.locator('.monaco-editor .view-line').first()).toBeAttached();
    await audit(page, 'Diffs');
    expect(onDisk()).toEqual(original);

    await button(sheet, 'Apply to 3 agents').press('Enter');
    await button(sheet.getByRole('listitem', { name: 'OpenClaw' }), 'Copy patch').click();
    await expect.poll(clipboard).toContain('+- City: Ghent');
    await audit(page, 'Outcomes');
    expect(readTree(assistant)).toEqual(original[0]);
    expect(String(readTree(kiln)['user.md'])).toContain('- City: Ghent (moved in May)\n');
    expect(readFileSync(instructions, 'utf8')).toContain('- City: Ghent\n');
  });

  await test.step('undo', async () => {
    for (const agent of ['Claude Code · kiln', 'Claude Code · glaze']) {
      await button(sheet, `Undo in ${agent}`).click();
      await expect(sheet.getByRole('listitem', { name: agent })).toContainText('Undone');
    }
    expect(onDisk()).toEqual(original);
    await button(sheet, 'Done').click();
    await expect(city).toContainText('Claude Code · kiln');
    await expect(disagreements).toBeFocused();
  });
});
