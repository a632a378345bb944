import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect, readTree, test } from './support/fixtures';
import { pressAndLeave } from './support/quick-keys';
import { APPLY, button, contradictionRows, goTo, runMaintenance } from './support/steps';

const MILL = 'memory/projects/mill.md';
const RACE = '- The mill race is dredged every autumn.\n';
const OVEN = '- The bread oven is fired with beech on Fridays.\n';
const FILES = {
  'MEMORY.md': '# Memory\n',
  'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
  'RULES.md': '# Rules\n',
  [MILL]: `# Mill\n\n${RACE}- Sails are larch.\n${RACE}`,
  'memory/projects/bakery.md': `# Bakery\n\n${OVEN}- Rye sells best.\n${OVEN}`,
  'memory/projects/kiln.md': '# Kiln\n\n- The gas kiln burner is serviced each spring by the supplier.\n',
  'memory/lessons/soot.md': '# Soot\n\n- Soot on the gas kiln burner spoils white glaze.\n',
  'memory/lessons/brush.md': '# Brush\n\n- Clean the gas kiln burner with a wire brush.\n',
};
const DISPUTES = {
  'memory/activities/studio.md': '# Studio\n\n- The studio rent is €900.\n- The wheel class has 8 students.\n',
  'memory/activities/notes.md': '# Notes\n\n- The studio rent is €950.\n- The wheel class has 10 students.\n',
};

function writeRoot(root: string, files: Record<string, string>): string {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.join(root, path.dirname(file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  return root;
}

const option = (page: Page, name: RegExp) => page.getByRole('option', { name });
const footer = (page: Page) => page.getByRole('region', { name: 'Decisions' });

test('no decision is lost to a sheet, a pin, a dream or leaving', async ({ winnow, home }) => {
  const root = writeRoot(path.join(home.folder, 'mill'), FILES);
  let page = await winnow.launch({ root });

  await test.step('an unticked change stays so, after the diff and in the next run', async () => {
    const sheet = await runMaintenance(page);
    const box = sheet.getByRole('checkbox', { name: /^Merge.*oven/ });
    await box.uncheck();
    await button(sheet, 'See the diff').click();
    await button(page, 'Back').click();
    await expect(box).not.toBeChecked();
    await page.keyboard.press('Escape');
    await runMaintenance(page);
    await expect(box).not.toBeChecked();
    await page.keyboard.press('Escape');
  });

  await test.step('U takes a pin back, and no earlier decision', async () => {
    await goTo(page, 'Review');
    await option(page, /oven/).click();
    await page.keyboard.press('r');
    await option(page, /race/).click();
    await page.keyboard.press('p');
    await expect(option(page, /race/)).toBeHidden();
    await page.keyboard.press('u');
    await expect(option(page, /^Approved Merge.*race/)).toHaveAttribute('aria-selected', 'true');
    await expect(option(page, /^Rejected Merge.*oven/)).toBeVisible();
  });

  await test.step('a dream is run and applied in between', async () => {
    const tally = await footer(page).getByRole('status').innerText();
    await goTo(page, 'Graph');
    await button(page, 'Run dream').click();
    await button(page, /^Review \d+ proposals?$/).click();
    await button(page, 'Approve all').click();
    await button(footer(page), /^Apply/).click();
    await button(page.getByRole('dialog'), /^Apply/).click();
    await button(page.getByRole('dialog'), 'Done').click();
    await expect(option(page, /^Rejected Merge.*oven/)).toBeVisible();
    await expect(footer(page).getByRole('status')).toHaveText(tally);
  });

  await test.step('quick decisions, then another agent', async () => {
    await option(page, /Merge/).first().click();
    await pressAndLeave(page, ['s', 'j', 's', 'j', 's'], 'switch');
    await button(page, /^mill/).click();
    await goTo(page, 'Review');
    await expect(option(page, /^Deferred/)).toHaveCount(3);
  });

  await test.step('quick decisions, then the window closes', async () => {
    await option(page, /Merge/).first().click();
    await Promise.all([page.waitForEvent('close'), pressAndLeave(page, ['a', 'j', 'a', 'j', 'a'], 'close')]);
    page = await winnow.launch({ root });
    await goTo(page, 'Review');
    await expect(option(page, /^Approved Merge/)).toHaveCount(2);
    await expect(option(page, /^Approved/).nth(2)).toBeVisible();
    await expect(option(page, /^Deferred/)).toHaveCount(0);
  });
});

test('what is half written is kept, and asked about before a write or closing', async ({ winnow, home }) => {
  const root = writeRoot(path.join(home.folder, 'mill'), { ...FILES, ...DISPUTES });
  const page = await winnow.launch({ root });
  const row = (words: string) =>
    contradictionRows(page).filter({ has: page.locator('blockquote', { hasText: words }) });
  const wording = (words: string) => row(words).getByRole('textbox', { name: 'Your wording' });
  const changes = page.getByRole('region', { name: 'Changes' });
  const unsaved = page.getByRole('list', { name: 'Not saved' });
  const closeWindow = () => winnow.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.close());
  const typeInResult = async (text: string) => {
    await button(changes, 'Edit').click();
    await expect(changes.getByRole('textbox', { name: `${MILL}, after` })).toBeFocused();
    await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    await page.keyboard.type(text);
  };

  await test.step('U takes a saved edit back', async () => {
    await goTo(page, 'Review');
    await option(page, /race/).click();
    await page.keyboard.press('a');
    await option(page, /race/).click();
    await typeInResult('- Regretted');
    await button(changes, 'Save').click();
    await expect(changes).toContainText('Edited by you');
    await page.keyboard.press('u');
    await expect(changes).not.toContainText(/Regretted|Edited by you/);
    await expect(option(page, /^Approved Merge.*race/)).toBeVisible();
  });

  await test.step('an edit and two answers outlast other rows, other screens and a rescan', async () => {
    await typeInResult('- Oak cogs');
    await option(page, /oven/).click();
    await goTo(page, 'Contradictions');
    for (const words of ['studio rent', 'wheel class']) {
      await button(row(words), 'Write my own').click();
      await wording(words).fill(`The ${words} is`);
    }
    appendFileSync(path.join(root, 'memory/lessons/soot.md'), '- Soot is black.\n');
    await goTo(page, 'Overview');
    const sheet = await runMaintenance(page);
    await expect(unsaved.getByRole('listitem')).toHaveCount(3);
    await expect(button(sheet, APPLY)).toBeDisabled();
    await button(unsaved, /^Your answer.*rent/).click();
    await expect(wording('studio rent')).toHaveValue('The studio rent is');
    await expect(wording('wheel class')).toHaveValue('The wheel class is');
    await wording('studio rent').fill('The studio rent is €975.');
  });

  await test.step('closing the window asks first', async () => {
    // Electron shows no dialog for Playwright to answer.
    page.on('dialog', () => undefined);
    await closeWindow();
    await expect(page.getByRole('dialog', { name: 'Close Winnow?' })).toContainText('Your edit');
    await button(page, 'Keep working').click();
  });

  await test.step('an answer whose row goes is still to be had', async () => {
    writeRoot(root, { 'memory/activities/notes.md': '# Notes\n\n- The studio rent is €950.\n' });
    await expect(unsaved).toContainText('wheel class');
    await button(unsaved, 'Copy text').click();
    await expect
      .poll(() => winnow.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe('The wheel class is');
    await button(unsaved, 'Discard').click();
  });

  await test.step('Apply waits until the rest is saved, and writes it', async () => {
    const before = readTree(root);
    await page.keyboard.press('ControlOrMeta+Enter');
    const sheet = page.getByRole('dialog', { name: 'Combined diff' });
    await expect(sheet.getByRole('tab').first()).toBeVisible();
    await expect(button(sheet, APPLY)).toBeDisabled();
    for (const left of [1, 0]) {
      await button(unsaved, 'Save').first().click();
      await expect(unsaved.getByRole('listitem')).toHaveCount(left);
    }
    expect(readTree(root)).toEqual(before);
    await button(sheet, APPLY).click();
    await button(page.getByRole('dialog', { name: 'Maintenance applied' }), 'Done').click();
    expect(readFileSync(path.join(root, MILL), 'utf8')).toContain('- Oak cogs\n');
    expect(readFileSync(path.join(root, 'memory/activities/studio.md'), 'utf8')).toContain('€975');
  });

  await test.step('the window closes once its text is given up', async () => {
    writeRoot(root, DISPUTES);
    await button(row('wheel class'), 'Write my own').click();
    await wording('wheel class').fill('Given up');
    await closeWindow();
    await Promise.all([
      page.waitForEvent('close'),
      button(page, 'Discard and close')
        .dispatchEvent('click')
        .catch(() => undefined),
    ]);
  });
});
