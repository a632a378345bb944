import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';
import { answer, APPLY, button, contradictionRows, goTo, openCombinedDiff, runMaintenance } from './support/steps';

const FILES = {
  'AGENTS.md': '# Agents\n',
  'MEMORY.md': `# Memory

- The wheel class has 8 students, and the raku class is full.
- Classes start at 18:00, because the bus comes at 17:50.
- The studio rent is €900.
`,
  'memory/notes.md': '# Notes\n\n- The wheel class has 10 students.\n- Clay is cheap.\n',
  'memory/lease-spec.md': '# Lease spec\n\n- The studio rent is €950.\n- Notice is given in writing.\n',
  'memory/2026-01-05.md': '- The wheel class has 12 students.\n- Classes start at 19:00.\n',
};

test('results are seen and edited before the choice, and a corrected kind brings a row', async ({ winnow, home }) => {
  const root = path.join(home.folder, 'potter');
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  for (const [file, text] of Object.entries(FILES)) writeFileSync(path.join(root, file), text);
  const page = await winnow.launch({ root });
  const row = (words: string) =>
    contradictionRows(page).filter({ has: page.locator('blockquote', { hasText: words }) });
  const wording = page.getByRole('textbox', { name: 'Your wording' });

  await test.step('correct a kind', async () => {
    await expect(button(page, /^Open contradictions/)).toContainText('2');
    await button(page, 'See and correct').click();
    const kind = page.getByRole('combobox', { name: 'Kind of memory/lease-spec.md' });
    await expect(kind).toHaveValue('reference');
    await kind.selectOption('Standing memory');
    await expect(page.getByRole('dialog')).toContainText('You chose this.');
    await button(page, 'Done').click();
    await goTo(page, 'Contradictions');
    await expect(contradictionRows(page)).toHaveCount(3);
  });

  await test.step('keep the third of three values', async () => {
    const result = row('wheel class').getByRole('group', { name: 'If you keep C' });
    await expect(result).toContainText('The wheel class has 10 students, and the raku class is full.');
    await answer(row('wheel class'), 'Keep C');
  });

  await test.step('word what the rules cannot', async () => {
    await button(row('Classes start'), 'Keep B').click();
    await expect(wording).toHaveValue('Classes start at 18:00, because the bus comes at 17:50.');
    await expect(button(page, 'Use this wording')).toBeDisabled();
    await wording.fill('Classes start at 19:00, after the late bus.');
    await button(page, 'Use this wording').click();
    await expect(row('Classes start').getByRole('group', { name: 'If you keep B' })).toContainText(
      'after the late bus',
    );
  });

  await test.step('edit a result', async () => {
    await button(row('studio rent'), 'Edit: the result of keeping B').click();
    await expect(wording).toHaveValue('The studio rent is €950.');
    await wording.fill('The studio rent is €950, heating included.');
    await button(page, 'Use this wording').click();
    await expect(page.getByText('All answered')).toBeVisible();
  });

  await button(await openCombinedDiff(page), APPLY).click();
  await button(page.getByRole('dialog', { name: 'Maintenance applied' }), 'Done').click();
  expect(readFileSync(path.join(root, 'MEMORY.md'), 'utf8')).toBe(`# Memory

- The wheel class has 10 students, and the raku class is full.
- Classes start at 19:00, after the late bus.
- The studio rent is €950, heating included.
`);
  await goTo(page, 'Overview');
  await expect((await runMaintenance(page)).getByRole('heading')).toHaveText('The rules found nothing');
});
