import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';
import { answer, APPLY, button, contradictionRows, goTo, openCombinedDiff } from './support/steps';

test('an instruction file is in the budget, and changes once the answer names it', async ({ winnow, home }) => {
  const [root, file] = ['projects/-shop/memory', 'CLAUDE.md'].map((each) =>
    path.join(home.folder, '.claude', each),
  ) as [string, string];
  const rules = '# Rules\n\n- The release freeze starts on Thursday.\n';
  mkdirSync(root, { recursive: true });
  writeFileSync(file, rules);
  writeFileSync(path.join(root, 'MEMORY.md'), '- The release freeze starts on Friday.\n');
  const page = await winnow.launch({ root });

  await goTo(page, 'Budget');
  await expect(button(page, 'Open ~/.claude/CLAUDE.md')).toBeVisible();

  await goTo(page, 'Contradictions');
  const row = contradictionRows(page);
  await answer(row, 'Keep A');
  await expect(row).toContainText('~/.claude/CLAUDE.md:3 would still say otherwise');
  await row.getByRole('checkbox', { name: 'Also correct ~/.claude/CLAUDE.md' }).click();
  await expect(row).toContainText('~/.claude/CLAUDE.md:3 becomes');
  await answer(row, 'Keep A');
  await button(await openCombinedDiff(page), APPLY).click();
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(rules.replace('Thursday', 'Friday'));

  await button(page.getByRole('dialog'), /^Undo/).click();
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(rules);
});
