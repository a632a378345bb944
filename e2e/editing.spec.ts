import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, readTree, test } from './support/fixtures';
import { APPLY, button, goTo, openCombinedDiff, runMaintenance } from './support/steps';

const MILL = 'memory/projects/mill.md';
const KEPT = '# Mill\n\n- The mill race is dredged every autumn.\n- 风车的帆是落叶松做的。\n';
const FILES = {
  'MEMORY.md': '# Memory\n',
  'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
  'RULES.md': '# Rules\n',
  [MILL]: `${KEPT}- The mill race is dredged every autumn.\n`,
};
/** Most of its letters are also commands. */
const TYPED = '- Ask Jakub (parks desk) for a spare axle?';

test('an edited result reaches the disk, and Undo takes it back', async ({ winnow, home }) => {
  const root = path.join(home.folder, 'mill');
  mkdirSync(path.join(root, path.dirname(MILL)), { recursive: true });
  for (const [file, text] of Object.entries(FILES)) writeFileSync(path.join(root, file), text);
  const original = readTree(root);
  const page = await winnow.launch({ root });
  await runMaintenance(page);
  await page.keyboard.press('Escape');
  await goTo(page, 'Review');
  const detail = page.getByRole('region', { name: 'Proposal', exact: true });
  const changes = detail.getByRole('region', { name: 'Changes' });
  const edit = async (text: string) => {
    await expect(button(changes, 'Edit')).toBeEnabled();
    await page.keyboard.press('e');
    await expect(changes.getByRole('textbox', { name: `${MILL}, after` })).toBeFocused();
    await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    await page.keyboard.type(text);
    await expect(changes).toContainText(text);
  };

  await test.step('Esc drops what was typed', async () => {
    await edit('- Dropped');
    await page.keyboard.press('Escape');
    await expect(changes).not.toContainText('Dropped');
  });

  await test.step('Reset drops what was saved', async () => {
    await edit('- Regretted');
    await button(changes, 'Save').click();
    await button(changes, 'Reset').click();
    await expect(changes).not.toContainText(/Regretted|Edited by you/);
  });

  await test.step('letters are typed, and decide nothing', async () => {
    await edit(TYPED);
    await page.keyboard.press('ControlOrMeta+s');
    await expect(changes.getByText('Edited by you')).toBeVisible();
    // It is safe, so maintenance approved it.
    await expect(detail.getByRole('button', { pressed: true })).toHaveText('Approve');
    expect(readTree(root)).toEqual(original);
  });

  await test.step('apply and undo', async () => {
    const sheet = await openCombinedDiff(page);
    await sheet.getByRole('tab').getByTitle(MILL).click();
    await expect(sheet).toContainText(TYPED);
    await button(sheet, APPLY).click();
    await expect.poll(() => readFileSync(path.join(root, MILL), 'utf8')).toBe(`${KEPT}${TYPED}\n`);
    await button(page.getByRole('dialog'), 'Undo this run').click();
    await expect(() => expect(readTree(root)).toEqual(original)).toPass();
  });
});
