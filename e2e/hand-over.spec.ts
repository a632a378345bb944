import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { applyPatch } from '../electron/testing/apply-patch';
import { writeTrustRecord } from '../electron/testing/trust-record';
import { TRUST_REPORT } from '../shared/runs';
import { copySample, expect, readTree, test } from './support/fixtures';
import { approveAll, button, goTo, openCombinedDiff } from './support/steps';

test('guarded changes are handed to the agent and seen to land, with a warning once the record is outdated', async ({
  winnow,
  home,
}) => {
  const root = copySample('journal', path.join(home.folder, '.openclaw/workspace'));
  writeTrustRecord(path.dirname(root), root, { 'MEMORY.md': {}, 'USER.md': { originClass: 'untrusted' } });
  const page = await winnow.launch({ root });
  await approveAll(page);
  const preview = await openCombinedDiff(page);
  await expect(preview.getByText(/OpenClaw keeps a record of who writes MEMORY\.md\./)).toBeVisible();
  await button(preview, 'Back').click();

  writeFileSync(path.join(root, 'MEMORY.md'), `<!-- from the night -->\n${String(readTree(root)['MEMORY.md'])}`);
  const index = readTree(root)['MEMORY.md'];
  await goTo(page, 'Findings');
  await expect(page.getByText('Your agent no longer loads this file')).toBeVisible();
  await expect(page.getByText('MEMORY.md has changed since')).toBeVisible();
  await goTo(page, 'Review');
  await openCombinedDiff(page);
  await expect(preview.getByRole('alert')).toContainText(TRUST_REPORT);
  await button(preview, 'Hand to agent').click();

  const sheet = page.getByRole('dialog', { name: 'Hand to agent' });
  await expect(sheet.getByRole('alert')).toContainText(TRUST_REPORT);
  await button(sheet, 'Copy link').click();
  await expect(button(sheet, 'Copied')).toBeVisible();
  const file = path.join(home.folder, 'patch.txt');
  await winnow.stubSaveDialog(file);
  await button(sheet, 'Save patch…').click();
  await expect(button(sheet, 'Saved')).toBeVisible();
  await button(sheet, 'Done').click();
  expect(readTree(root)['MEMORY.md']).toEqual(index);

  const footer = page.getByRole('region', { name: 'Decisions' });
  await expect(footer).toContainText(/changes? waits? for the agent/);
  await expect(footer.getByRole('button', { name: /^Apply/ })).toHaveCount(0);
  await button(footer, 'Get the patch again').click();
  writeFileSync(file, '');
  await button(sheet, 'Save patch…').click();
  await expect(button(sheet, 'Saved')).toBeVisible();
  await button(sheet, 'Done').click();
  applyPatch(root, readFileSync(file, 'utf8'));
  await expect(page.getByText('The patch for the agent has landed')).toBeVisible();
  await expect(page.getByText(/no longer appl/)).toHaveCount(0);
});
