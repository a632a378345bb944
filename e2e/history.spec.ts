import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { APPLY, button, goTo, runMaintenance } from './support/steps';

const MILL = 'memory/projects/mill.md';
const OVEN = 'memory/projects/oven.md';
const FERRY = 'memory/projects/ferry.md';
const DREDGED = '- The mill race is dredged every autumn.\n';
const SWEPT = '- The oven flue is swept before each market.\n';
const TOLL = '- 渡船的船票是十二元。\n';
const FILES = {
  'MEMORY.md': '# Memory\n',
  'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
  'RULES.md': '# Rules\n',
  [MILL]: `# Mill\n\n${DREDGED}- The sails are made of larch.\n${DREDGED}`,
  [OVEN]: `# Oven\n\n${SWEPT}- Rye needs a falling heat.\n${SWEPT}`,
  [FERRY]: `# Ferry\n\n- The last crossing leaves at dusk.\n${TOLL}`,
};

test('History brings back what was deleted outside, and undoes one change of an older run', async ({
  winnow,
  home,
}) => {
  const root = path.join(home.folder, 'village');
  const file = (name: string) => path.join(root, name);
  const read = (name: string) => readFileSync(file(name), 'utf8');
  mkdirSync(path.dirname(file(MILL)), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(file(name), text);
  const page = await winnow.launch({ root });
  const dialog = page.getByRole('dialog');
  const entry = page.getByRole('region', { name: 'Entry' });
  const entries = page.getByRole('listbox', { name: 'Timeline' }).getByRole('option');

  await goTo(page, 'History');
  await expect(page.getByText('Nothing has changed yet')).toBeVisible();
  await goTo(page, 'Overview');
  await button(await runMaintenance(page), APPLY).click();
  await expect(button(dialog, 'Undo this run')).toBeVisible();
  await button(dialog, 'Done').click();
  await goTo(page, 'History');
  await expect(entries).toHaveCount(1);
  const maintained = readTree(root);
  expect([read(MILL), read(OVEN)]).not.toContain(FILES[MILL]);

  await test.step('a deleted file comes back from the Lost view', async () => {
    rmSync(file(FERRY));
    await expect(entries.first()).toContainText('Outside Winnow');
    await page.getByRole('radio', { name: /^Lost/ }).click();
    await page.keyboard.press('/');
    await page.keyboard.type('ferry');
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('last crossing');
    await button(page, 'Restore this file').click();
    await expect(page.getByText(`Restored to ${FERRY}`)).toBeVisible();
    expect(readTree(root)).toEqual(maintained);
  });

  await test.step('a removed line comes back from the change that took it', async () => {
    await page.getByRole('radio', { name: 'Timeline' }).click();
    await expect(entries).toHaveCount(3);
    writeFileSync(file(FERRY), read(FERRY).replace(TOLL, ''));
    await button(entry, /^Restore 渡船/).click();
    await expect(entries).toHaveCount(5);
    expect(readTree(root)).toEqual(maintained);
  });

  await test.step('one change of the oldest run is undone, and the other stays', async () => {
    await page.keyboard.press('/');
    await page.keyboard.press('Enter');
    for (let step = 0; step < 4; step++) await page.keyboard.press('j');
    await expect(entries.last()).toHaveAttribute('aria-selected', 'true');
    await button(entry, /^Undo: .*mill/i)
      .first()
      .click();
    await expect(dialog).toContainText('Change undone');
    expect(read(MILL)).toBe(FILES[MILL]);
    expect(read(OVEN)).toBe(maintained[OVEN]?.toString());
    await button(dialog, 'Done').click();
    await expect(entry.getByText('Undone', { exact: true })).toHaveCount(1);
  });

  await test.step('the source viewer leads to the trail of a fact', async () => {
    await goTo(page, 'Review');
    await button(page, /^Open memory/)
      .first()
      .click();
    await button(dialog, 'Follow this fact').click();
    await expect(dialog.getByRole('list', { name: 'Steps' })).toContainText('dredged');
    const steps = dialog.getByRole('list', { name: 'Steps' });
    await button(steps, /^Open memory/)
      .first()
      .click();
    await expect(steps).toHaveCount(0);
    await expect(dialog).toContainText('dredged');
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  });

  await test.step('the limit of the snapshots is kept', async () => {
    await page.keyboard.press('ControlOrMeta+,');
    const snapshots = page.getByRole('region', { name: 'Snapshots' });
    await snapshots.getByRole('textbox').fill('50');
    await page.keyboard.press('Enter');
    await expect(snapshots).toContainText('of 50 MB');
  });
});

test('a night of outside changes: commits are listed, Undo says what stops it, and all files come back', async ({
  winnow,
  home,
}) => {
  const root = copySample('journal', path.join(home.folder, 'shop'));
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Meilin', '-c', 'user.email=meilin@example.com', ...args], {
      cwd: root,
      env: { ...process.env, ...home.env },
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start the notes of the shop');
  const original = readTree(root);
  const page = await winnow.launch({ root });
  const entry = page.getByRole('region', { name: 'Entry' });
  const entries = page.getByRole('listbox', { name: 'Timeline' }).getByRole('option');
  await goTo(page, 'History');
  await expect(entries).toHaveText([/Start the notes of the shop.*Meilin/]);

  await goTo(page, 'Overview');
  for (const name of ['冲泡.md', 'wholesale.md']) rmSync(path.join(root, 'memory', name));
  await goTo(page, 'History');
  await button(entry, 'Restore all 2 files').click();
  await expect(page.getByText('Restored 2 files')).toBeVisible();
  expect(readTree(root)).toEqual(original);

  await entries.filter({ hasText: 'Restored memory/wholesale.md' }).click();
  await expect(button(entry, 'Undo this run')).toBeEnabled();
  writeFileSync(path.join(root, 'memory/wholesale.md'), '# Wholesale\n\n- Cafés now order through the web shop.\n');
  await expect(entry).toContainText('Later edits build on the text that it wrote');
  await expect(button(entry, 'Undo this run')).toBeDisabled();
  await button(entry, 'See what was lost').click();
  await expect(button(page, 'Restore this line')).toBeEnabled();
});
