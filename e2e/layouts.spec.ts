import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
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

const USUAL_PLACES = {
  journal: '.openclaw/workspace',
  blocks: '.ai-memory/recordist',
  impressions: 'agents/club-bot',
  index: '.claude/projects/-srv-ferry/memory',
};

for (const [layout, place] of Object.entries(USUAL_PLACES)) {
  test(`the ${layout} root is found, maintained and restored`, async ({ winnow, home }) => {
    const root = copySample(layout, path.join(home.folder, place));
    const original = readTree(root);
    const page = await winnow.launch();

    await button(page.getByRole('region', { name: 'On this machine' }), new RegExp(`${path.basename(place)}$`)).click();
    await button(await runMaintenance(page), 'Settle contradictions').click();
    await followRecommendations(page);
    await approveAll(page);
    const sheet = await openCombinedDiff(page);
    expect(readTree(root)).toEqual(original);
    const isGuarded = place.startsWith('.openclaw');
    await button(sheet, isGuarded ? 'Write directly' : APPLY).click();

    const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
    await expect(report.getByRole('article', { name: 'Report' })).not.toBeEmpty();
    expect(readTree(root)).not.toEqual(original);

    await button(report, 'Undo this run').click();
    if (isGuarded) await button(page.getByRole('dialog', { name: 'Hand to agent' }), 'Write directly').click();
    await button(page.getByRole('dialog', { name: 'Run undone', exact: true }), 'Done').click();
    expect(readTree(root)).toEqual(original);
    await goTo(page, 'Overview');
  });
}

test('the samples of Hermes, Codex and Gemini CLI are each maintained in their own way', async ({ winnow }) => {
  const page = await winnow.launch();
  const samples = [
    { name: 'Beekeeper’s helper', file: 'MEMORY.md', budget: 'refuses to remember anything' },
    { name: 'Seed library project', file: 'extensions/ad_hoc/notes', budget: 'drops the middle' },
    { name: 'Choir librarian', file: 'GEMINI.md', budget: 'No limit to fit' },
  ];
  for (const { name, file, budget } of samples) {
    await page
      .getByRole('region', { name: /sample/ })
      .getByRole('button', { name })
      .click();
    await button(await runMaintenance(page), 'Settle contradictions').click();
    for (const row of await contradictionRows(page).all()) await answer(row, 'Keep B');
    await goTo(page, 'Budget');
    await expect(page.getByText(budget)).toBeVisible();
    await approveAll(page);
    await button(await openCombinedDiff(page), APPLY).click();
    const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
    await expect(report.getByRole('article', { name: 'Report' })).toContainText(file);
    await button(report, 'Done').click();
    await button(page, /switch agent$/).click();
    await page.getByRole('menuitem', { name: 'All agents' }).click();
  }
});

test('with no agent on the machine, Start says where it looked', async ({ winnow, home }) => {
  const page = await winnow.launch();
  await button(page, 'No agents were found in the usual places').click();
  await expect(page.getByText(path.join(home.folder, '.ai-memory'))).toBeVisible();
});
