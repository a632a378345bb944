import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, readTree, test } from './support/fixtures';
import {
  answer,
  APPLY,
  approveAll,
  button,
  contradictionRows,
  followRecommendations,
  goTo,
  openCombinedDiff,
  runMaintenance,
} from './support/steps';

const INDEX_LIMIT = 4096;
const IDENTITY_FILES = ['SOUL.md', 'RULES.md', 'IDENTITY.md'];

function changedPaths(before: Record<string, Buffer>, after: Record<string, Buffer>): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (name) => before[name]?.toString('hex') !== after[name]?.toString('hex'),
  );
}

test('a week of maintenance, from opening a root to undoing the run', async ({ winnow, sampleRoot }) => {
  const original = readTree(sampleRoot);
  expect(original['MEMORY.md']?.length).toBeGreaterThan(INDEX_LIMIT);
  const page = await winnow.launch();

  await test.step('open the root and run maintenance', async () => {
    await winnow.stubFolderDialog(sampleRoot);
    await button(page, 'Open folder…').click();
    await expect(page.getByRole('meter', { name: 'Now' })).toHaveAttribute(
      'aria-valuenow',
      String(original['MEMORY.md']?.length),
    );
    const sheet = await runMaintenance(page);
    await expect(sheet.getByRole('checkbox', { name: 'Safe changes' })).toBeChecked();
    await button(sheet, 'Settle contradictions').click();
  });

  await test.step('settle the contradictions', async () => {
    await expect(contradictionRows(page).locator('mark').first()).toBeVisible();
    await expect(contradictionRows(page).getByRole('button', { pressed: true })).toHaveCount(0);
    await followRecommendations(page);
    await expect(page.getByText('All answered')).toBeVisible();
  });

  await test.step('read a diff, and approve', async () => {
    await goTo(page, 'Review');
    const detail = page.getByRole('region', { name: 'Proposal', exact: true });
    await page
      .getByRole('option', { name: /^Waiting/ })
      .first()
      .click();
    await expect(detail.locator('.line-insert, .line-delete, .line-added, .line-removed').first()).toBeVisible();
    const title = await detail.getByRole('heading', { level: 2 }).innerText();
    await button(detail, 'Approve').click();
    await expect(detail.getByRole('heading', { level: 2 })).not.toHaveText(title);
    await approveAll(page);
  });

  const previewed = await test.step('look at the combined diff, and apply', async () => {
    const sheet = await openCombinedDiff(page);
    await expect(sheet.locator('.view-line').first()).toBeVisible();
    const files = await sheet
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.map((tab) => tab.querySelector('[title]')?.getAttribute('title')));
    expect(changedPaths(original, readTree(sampleRoot)), 'written before Apply').toEqual([]);
    await button(sheet, APPLY).click();
    return files;
  });

  const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
  await test.step('read the report, and check the disk', async () => {
    await expect(report.getByRole('article', { name: 'Report' })).toContainText('MEMORY.md');
    const written = readTree(sampleRoot);
    const changed = changedPaths(original, written);
    expect(changed).toEqual(expect.arrayContaining(previewed));
    expect(previewed).toEqual(expect.arrayContaining(changed.filter((name) => name in written)));
    expect(written['MEMORY.md']?.length).toBeLessThan(INDEX_LIMIT);
    expect(changed.filter((name) => IDENTITY_FILES.includes(name))).toEqual([]);
  });

  await test.step('undo, and check every byte', async () => {
    await button(report, 'Undo this run').click();
    await button(page.getByRole('dialog', { name: 'Run undone', exact: true }), 'Done').click();
    expect(changedPaths(original, readTree(sampleRoot))).toEqual([]);
    await expect(page.getByRole('region', { name: 'Last run' })).toBeHidden();
  });
});

test('safe changes apply while contradictions hold the index, and Undo outlasts a restart', async ({
  winnow,
  sampleRoot,
}) => {
  const original = readTree(sampleRoot);
  let page = await winnow.launch({ root: sampleRoot });
  await button(await runMaintenance(page), APPLY).click();
  await expect(page.getByRole('dialog', { name: 'Maintenance applied', exact: true })).toBeVisible();
  const changed = changedPaths(original, readTree(sampleRoot));
  expect(changed).not.toEqual([]);
  expect(changed).not.toContain('MEMORY.md');

  page = await winnow.launch({ root: sampleRoot });
  await button(page, 'Report and undo').click();
  await button(page, 'Undo this run').click();
  await expect(page.getByRole('dialog', { name: 'Run undone', exact: true })).toBeVisible();
  expect(changedPaths(original, readTree(sampleRoot))).toEqual([]);
});

test('my own wording is previewed and written, and a rejected change is not', async ({ winnow, sampleRoot }) => {
  const wording = 'Ask the owner before relying on this.';
  const page = await winnow.launch({ root: sampleRoot });
  await goTo(page, 'Contradictions');
  const row = contradictionRows(page).first();
  await button(row, 'Write my own').click();
  await row.getByRole('textbox', { name: 'Your wording' }).fill(wording);
  await expect(row.locator('.view-lines', { hasText: 'relying' }).first()).toBeVisible();
  await button(row, 'Use this wording').click();
  await expect(button(row, 'Write my own')).toHaveAttribute('aria-pressed', 'true');
  for (const other of (await contradictionRows(page).all()).slice(1)) await answer(other, 'Defer');

  await goTo(page, 'Review');
  await page
    .getByRole('option', { name: /^Waiting/ })
    .first()
    .click();
  const rejected = await page
    .getByRole('region', { name: 'Proposal', exact: true })
    .getByRole('heading', { level: 2 })
    .innerText();
  await button(page, 'Reject').click();
  await expect(page.getByRole('region', { name: 'Decisions' })).toContainText('1 rejected');
  await button(await openCombinedDiff(page), APPLY).click();
  await button(page.getByRole('dialog', { name: 'Maintenance applied', exact: true }), 'Done').click();
  expect(Object.values(readTree(sampleRoot)).join('\n')).toContain(wording);
  await expect(page.getByRole('option', { name: /^Waiting/ }).first()).toBeVisible();
  await expect(page.getByRole('option', { name: /^Waiting/ }).filter({ hasText: rejected })).toHaveCount(0);
});

test('a run can save its report and be committed, after which nothing is due', async ({ winnow, sampleRoot, home }) => {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: sampleRoot, env: { ...process.env, ...home.env }, encoding: 'utf8' });
  git('init', '--quiet');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '-m', 'Start');

  const page = await winnow.launch({ root: sampleRoot });
  await page.getByRole('checkbox', { name: 'Save the report with the memory' }).check();
  await button(await runMaintenance(page), 'Settle contradictions').click();
  for (const row of await contradictionRows(page).all()) await answer(row, 'Both are true');
  await approveAll(page);
  const sheet = await openCombinedDiff(page);
  await sheet.getByRole('checkbox', { name: 'Commit to git' }).check();
  await button(sheet, APPLY).click();
  const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
  await expect(report).toContainText(/committed as \w{7}/);
  expect(git('status', '--porcelain')).toBe('');
  expect(git('rev-list', '--count', 'HEAD').trim()).toBe('2');
  const reports = path.join(sampleRoot, 'memory/maintenance');
  expect(existsSync(reports) && readdirSync(reports)).toContainEqual(expect.stringMatching(/-maintenance\.md$/));

  await button(report, 'Done').click();
  await goTo(page, 'Overview');
  await expect((await runMaintenance(page)).getByRole('heading')).toHaveText(/The rules found nothing|Nothing is due/);
});

test('a file that changes before Apply survives, and the diff that no longer holds is withdrawn', async ({
  winnow,
  sampleRoot,
}) => {
  const page = await winnow.launch({ root: sampleRoot });
  await button(await runMaintenance(page), 'Settle contradictions').click();
  await followRecommendations(page);
  await approveAll(page);
  const sheet = await openCombinedDiff(page);
  const deleted = await sheet
    .getByRole('tab', { name: /^Deleted: / })
    .first()
    .locator('[title]')
    .getAttribute('title');
  const doomed = path.join(sampleRoot, String(deleted));
  const rewritten = '# Rewritten\n\nThe agent has found a new use for this file.\n';
  writeFileSync(doomed, rewritten);

  await expect(sheet).toBeHidden();
  await expect(page.getByText(/no longer appl/)).toBeVisible();
  await button(await openCombinedDiff(page), APPLY).click();
  await expect(page.getByRole('dialog', { name: 'Maintenance applied' })).toBeVisible();
  expect(readFileSync(doomed, 'utf8')).toBe(rewritten);
});
