import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';
import { APPLY, button, goTo, runMaintenance } from './support/steps';

const ALLERGY = '- Is allergic to penicillin.\n';
const LABELS =
  '## Labels\n\nThe printer is in the stockroom. It needs\na new ribbon each May.\n\n```sh\nmake labels\n```\n\n';
const MEMORY = `# Memory\n\n${LABELS}## Rafael\n\n### Health\n\n- Runs every morning.\n\n## Marta\n\n### Health\n\n${ALLERGY}- Wears glasses.\n`;
const LATER = '- Has the key to the yard.\n';

test('what a night took comes back in its own place: one line, all that is missing, or the version', async ({
  winnow,
  home,
}) => {
  const root = path.join(home.folder, 'shop');
  const file = path.join(root, 'MEMORY.md');
  const read = () => readFileSync(file, 'utf8');
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  writeFileSync(path.join(root, 'memory/2026-11-02.md'), ALLERGY);
  writeFileSync(file, MEMORY);
  const page = await winnow.launch({ root });
  const dialog = page.getByRole('dialog');
  const losses = page.getByRole('listbox', { name: 'Lost files and lines' }).getByRole('option');
  await goTo(page, 'History');
  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  writeFileSync(file, MEMORY.replace(LABELS, '').replace(ALLERGY, '') + LATER);

  await page.getByRole('radio', { name: /^Lost/ }).click();
  await expect(losses).toHaveText([/Labels/, /The printer.*each May/, /make labels/, /penicillin/]);
  await losses.last().click();
  await button(page, 'Restore this line').click();
  await expect(losses).toHaveCount(3);
  expect(read()).toBe(MEMORY.replace(LABELS, '') + LATER);

  await button(page, 'Put back all that is missing').click();
  await expect(dialog).toContainText('make labels');
  await button(dialog, 'Put back').click();
  await expect(page.getByText('Nothing is lost')).toBeVisible();
  expect(read()).toBe(MEMORY + LATER);

  await page.getByRole('radio', { name: 'Timeline' }).click();
  await page.getByRole('option').filter({ hasText: 'Outside Winnow' }).click();
  await button(page, 'Restore this version of MEMORY.md').click();
  await expect(dialog).toContainText('key to the yard');
  await button(dialog, 'Restore').click();
  await expect.poll(read).toBe(MEMORY);
  await button(page, 'Undo').click();
  await expect.poll(read).toBe(MEMORY + LATER);
});

test('the run keeps the selection when one of its changes is undone, and a threshold has a range', async ({
  winnow,
  home,
}) => {
  const root = path.join(home.folder, 'shop');
  const memory =
    '# Memory\n\n- Dana owns the pager.\n- Dana owns the pager.\n\n## Van\n\n- The van is insured with Harbour.\n- The van is insured with Harbour.\n';
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  writeFileSync(path.join(root, 'memory/2026-11-02.md'), '# 2026-11-02\n');
  writeFileSync(path.join(root, 'MEMORY.md'), memory);
  const page = await winnow.launch({ root });
  const [dialog, entry] = [page.getByRole('dialog'), page.getByRole('region', { name: 'Entry' })];
  await button(await runMaintenance(page), APPLY).click();
  await expect(button(dialog, 'Undo this run')).toBeVisible();
  await button(dialog, 'Done').click();

  await goTo(page, 'History');
  await button(entry, /^Undo: /)
    .first()
    .click();
  await button(dialog, 'Done').click();
  await expect(page.getByRole('listbox').getByRole('option').last()).toHaveAttribute('aria-selected', 'true');
  await expect(entry.getByText('Undone', { exact: true })).toHaveCount(1);
  await button(entry, 'Undo this run').click();
  await button(dialog, 'Done').click();
  expect(readFileSync(path.join(root, 'MEMORY.md'), 'utf8')).toBe(memory);

  await goTo(page, 'Settings');
  await page
    .getByRole('textbox', { name: /\(characters\)$/ })
    .first()
    .fill('0');
  await page.keyboard.press('Enter');
  await expect(page.getByText('cannot be 0. Give a number from 1 up.')).toBeVisible();
});
