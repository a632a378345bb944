import { readFileSync } from 'node:fs';
import path from 'node:path';
import { applyPatch } from '../electron/testing/apply-patch';
import { copySample, expect, readTree, test } from './support/fixtures';
import { approveAll, button, openCombinedDiff } from './support/steps';

test('changes to a guarded file are handed to the agent, and seen to land', async ({ winnow, home }) => {
  const root = copySample('journal', path.join(home.folder, '.openclaw/workspace'));
  const index = readTree(root)['MEMORY.md'];
  const page = await winnow.launch({ root });
  await approveAll(page);
  const preview = await openCombinedDiff(page);
  await expect(preview.getByText(/OpenClaw keeps a record of who writes MEMORY\.md/)).toBeVisible();
  await button(preview, 'Hand to agent').click();

  const sheet = page.getByRole('dialog', { name: 'Hand to agent' });
  const file = path.join(home.folder, 'patch.txt');
  await winnow.stubSaveDialog(file);
  await button(sheet, 'Save patch…').click();
  await expect(button(sheet, 'Saved')).toBeVisible();
  await button(sheet, 'Done').click();
  expect(readTree(root)['MEMORY.md']).toEqual(index);

  await expect(page.getByRole('region', { name: 'Decisions' })).toBeVisible();
  applyPatch(root, readFileSync(file, 'utf8'));
  await expect(page.getByText('The patch for the agent has landed')).toBeVisible();
  await expect(page.getByText(/no longer appl/)).toHaveCount(0);
});
