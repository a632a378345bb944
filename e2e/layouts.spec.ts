import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import {
  APPLY,
  approveAll,
  button,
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

    await button(page.getByRole('region', { name: 'On this machine' }), new RegExp(layout, 'i')).click();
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

test('with no agent on the machine, Start says where it looked', async ({ winnow, home }) => {
  const page = await winnow.launch();
  await button(page, 'No agents were found in the usual places').click();
  await expect(page.getByText(path.join(home.folder, '.ai-memory'))).toBeVisible();
});
