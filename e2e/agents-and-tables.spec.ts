import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { APPLY, button, contradictionRows, goTo, runMaintenance } from './support/steps';

test('contradictions are answered by keyboard, and the report is saved', async ({ winnow, sampleRoot, home }) => {
  const page = await winnow.launch({ root: sampleRoot });
  await goTo(page, 'Contradictions');
  const [first, second] = [contradictionRows(page).nth(0), contradictionRows(page).nth(1)];
  await expect(first).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('3');
  await expect(button(first, 'Both are true')).toHaveAttribute('aria-pressed', 'true');
  await expect(second).toHaveAttribute('aria-current', 'true');

  await page.keyboard.press('e');
  await page.keyboard.type(' Allow 1 or 2 days.');
  await expect(second.getByRole('textbox', { name: 'Your wording' })).toHaveValue(
    "Orders above £2,000 need Maren's approval. Allow 1 or 2 days.",
  );
  await page.keyboard.press('Enter');
  await expect(button(second, 'Write my own')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('k');
  await expect(second).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('s');
  await expect(button(second, 'Defer')).toHaveAttribute('aria-pressed', 'true');

  await goTo(page, 'Overview');
  const sheet = await runMaintenance(page);
  await button(sheet, APPLY).click();
  const file = path.join(home.folder, 'report.md');
  await winnow.stubSaveDialog(file);
  await button(page, 'Save report…').click();
  await expect(button(page, 'Saved')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toMatch(/^# /m);
});

test('a finding stays dismissed until its text changes', async ({ winnow, sampleRoot }) => {
  const file = path.join(sampleRoot, 'memory/lessons/burst-bottles.md');
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, `${text}\nSee [the notes](vanished.md).\n`);
  let page = await winnow.launch({ root: sampleRoot });
  const finding = (group: string) =>
    page.getByRole('region', { name: group, exact: true }).getByRole('listitem').filter({ hasText: 'vanished.md' });
  await button(page, /^See \d+ findings?$/).click();
  await button(finding('Dead link'), /^Open memory/).click();
  await expect(page.getByRole('dialog')).toContainText('the notes');
  await page.keyboard.press('Escape');
  await button(finding('Dead link'), 'Dismiss').click();
  await button(page, '1 dismissed finding').click();
  await button(finding('Dismissed: Dead link'), 'Bring back').click();
  await button(finding('Dead link'), 'Dismiss').click();
  await expect(finding('Dead link')).toHaveCount(0);

  writeFileSync(file, `${text}\nA line above it.\n\nSee [the notes](vanished.md).\n`);
  page = await winnow.launch({ root: sampleRoot });
  await goTo(page, 'Findings');
  await expect(button(page, '1 dismissed finding')).toBeVisible();

  writeFileSync(file, `${text}\nAlways read [the notes](vanished.md) first.\n`);
  await goTo(page, 'Overview');
  await button(await runMaintenance(page), 'See findings').click();
  await expect(finding('Dead link')).toBeVisible();
});

test('agents are listed with what waits, switched between and forgotten', async ({ winnow, home }) => {
  const journal = copySample('journal', path.join(home.folder, '.openclaw/workspace'));
  const tiered = copySample('tiered', path.join(home.folder, 'cidery'));
  const original = readTree(journal);
  const page = await winnow.launch({ root: tiered });
  const switchTo = async (role: 'menuitem' | 'menuitemradio', name: RegExp) => {
    await button(page, /switch agent$/).click();
    await page.getByRole(role, { name }).click();
  };
  await expect(page.getByText('There is tidying to do')).toBeVisible();
  await switchTo('menuitemradio', /OpenClaw/);
  await expect(button(page, /switch agent$/)).toHaveText(/^OpenClaw/);
  await test.step('the first run offers to catch up', async () => {
    const sheet = await runMaintenance(page);
    await expect(sheet).toContainText(/Catch up on \d+ older journals?\?/);
    await button(sheet, 'Catch up').click();
    await expect(page.getByRole('checkbox', { name: 'Catch up on older journals', includeHidden: true })).toBeChecked();
    await expect(sheet).toBeVisible();
    await expect(button(sheet, 'Catch up')).toBeHidden();
    await button(sheet, 'Close').click();
  });
  await goTo(page, 'Contradictions');
  await expect(contradictionRows(page).first()).toBeVisible();
  await button(page, /possible contradictions? ·/).click();
  for (let left = await contradictionRows(page).count(); left > 0; left--) await page.keyboard.press('j');
  const possible = page.getByRole('table', { name: 'Possible contradictions' }).locator('tbody').first();
  await expect(possible).toHaveAttribute('aria-current', 'true');
  await button(possible, 'Keep B').click();
  await expect(button(possible, 'Keep B')).toHaveAttribute('aria-pressed', 'true');

  rmSync(path.join(tiered, 'SOUL.md'));
  await switchTo('menuitem', /All agents/);
  const agents = page.getByRole('region', { name: 'On this machine' }).getByRole('listitem');
  const agent = agents.filter({ hasText: '.openclaw' });
  await expect(agent).toContainText(/\d+ open contradictions? · \d+ waiting proposals/);
  await expect(agent.getByRole('meter')).toBeVisible();
  await expect(agents.filter({ hasText: 'cidery' })).toContainText(/Halted.*SOUL\.md/);

  await button(agent, 'Forget').click();
  await expect(agents).toHaveCount(1);
  expect(readTree(journal)).toEqual(original);
  await button(page, '1 forgotten agent').click();
  await button(page, /^Bring back/).click();
  await expect(agents).toHaveCount(2);
});

test('a long check shows its steps, and can be cancelled', async ({ winnow, sampleRoot }) => {
  for (let file = 0; file < 400; file++) {
    const lines = Array.from({ length: 50 }, (_, line) => `- Barrel ${file}-${line} holds ${file + line} litres.`);
    writeFileSync(path.join(sampleRoot, `memory/lessons/barrels-${file}.md`), lines.join('\n'));
  }
  const original = readTree(sampleRoot);
  const page = await winnow.launch({ root: sampleRoot });
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled. Nothing was written.')).toBeVisible();
  await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
  expect(readTree(sampleRoot)).toEqual(original);
});
