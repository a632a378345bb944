import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ProjectFolder, slugFolderOf } from '../electron/testing/project';
import { expect, test } from './support/fixtures';
import { APPLY, approveAll, button, goTo, openCombinedDiff } from './support/steps';

const NOTES = `---
name: Notes
description: money helpers are in src/utils/money.ts
---
- Deploy with \`scripts/deploy.sh\`, after a look at \`src/utils/money.ts\`.
- Only Ines may start deploy.sh.
- Rounding is tested beside utils/money.ts.
- Prices for the catalogue come from \`src/utils/money.ts\`.
`;

test('what the project dropped is one row with its lines, follows a commit, and is repaired or edited', async ({
  winnow,
  home,
}) => {
  const project = new ProjectFolder(path.join(home.folder, 'shop'))
    .commit({ 'src/utils/money.ts': 'export const cents = 100;\n', 'scripts/deploy.sh': 'deploy\n' })
    .commit({ 'src/utils/money.ts': null, 'src/domain/money.ts': 'export const cents = 100;\n' }, 'Move the helpers');
  const root = path.join(slugFolderOf(home.folder, project.folder), 'memory');
  mkdirSync(root, { recursive: true });
  writeFileSync(path.join(root, 'MEMORY.md'), '- [Notes](notes.md) — how the shop is built\n');
  writeFileSync(path.join(root, 'notes.md'), NOTES);

  const page = await winnow.launch({ root });
  await goTo(page, 'Findings');
  const rows = page.getByRole('region', { name: 'Gone from the project' }).getByRole('listitem');
  const moved = rows.filter({ hasText: 'src/utils/money.ts became src/domain/money.ts' });
  await expect(button(moved, /^Open notes\.md/)).toHaveCount(3);
  await button(moved, '1 more').click();
  await expect(button(moved, 'Open notes.md:8')).toBeVisible();

  project.commit({ 'scripts/deploy.sh': null }, 'Deploy from the pipeline');
  const deleted = rows.filter({ hasText: 'scripts/deploy.sh was deleted' });
  await expect(deleted).toContainText('Deploy from the pipeline');
  await expect(button(deleted, 'Review the fix')).toHaveCount(0);

  const [first, second] = [
    deleted.getByRole('group', { name: 'notes.md:5' }),
    deleted.getByRole('group', { name: 'notes.md:6' }),
  ];
  await expect(second).toContainText('Only Ines may start deploy.sh.');
  await button(first, 'Edit').click();
  await expect(page.getByRole('textbox', { name: 'Text of notes.md' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('- Deploy from the pipeline.');
  await button(page, 'Queue the edit').click();
  await button(second, 'Remove').click();
  await expect(button(deleted, 'Take back')).toHaveCount(2);

  await button(moved, 'Review the fix').click();
  await approveAll(page);
  await button(await openCombinedDiff(page), APPLY).click();
  await expect
    .poll(() => readFileSync(path.join(root, 'notes.md'), 'utf8'))
    .toBe(NOTES.replaceAll('utils/', 'domain/').replace(/- Deploy.*\n.*\n/, '- Deploy from the pipeline.\n'));
});
