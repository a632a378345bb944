import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { audit } from './support/axe';
import { expect, readTree, test } from './support/fixtures';
import { APPLY, button } from './support/steps';

const FAIR = '## Fair\n\n- The stall is booked.\n- Bring the card reader.\n\n';
const MEMORY = `# Memory

## Kiln

- The kiln is fired on Mondays.
- The old shelf is cracked.
- Glaze tests go on the left.

${FAIR}## Lately

- Clay comes from Fenwick.
`;

test('memory is edited, removed, moved and finished by keyboard beside a writing agent', async ({ winnow, home }) => {
  const root = path.join(home.folder, 'studio');
  const index = path.join(root, 'MEMORY.md');
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  writeFileSync(index, MEMORY);
  writeFileSync(path.join(root, 'memory/glazes.md'), '# Glazes\n\n- Tenmoku runs.\n');
  const original = readTree(root);
  const page = await winnow.launch({ root });
  await page.evaluate(axe.source);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // Unlike a click, a key does not wait for its button to be enabled.
  const enter = async (name: RegExp) => {
    await expect(button(page.getByRole('dialog'), name)).toBeEnabled();
    await button(page.getByRole('dialog'), name).press('Enter');
  };
  const lines = page.getByRole('listbox', { name: 'Lines' });
  const line = (text: string) => lines.getByRole('option').filter({ hasText: text });
  let written = '';
  const agentWrites = (text: string) => {
    appendFileSync(index, text);
    written += text;
  };

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overview');
  await press('ControlOrMeta+6');
  await expect(line('Mondays')).toBeVisible();
  await press('/', 'Enter', 'Enter');
  await expect(lines).toBeFocused();

  await test.step('edit, while the agent writes', async () => {
    await press('j', 'j', 'j', 'e');
    await expect(page.getByRole('textbox', { name: 'Text of MEMORY.md' })).toBeFocused();
    await press('Backspace');
    await page.keyboard.type(' and Fridays.');
    agentWrites('- Boxes come from Oakes.\n');
    await audit(page, 'Edit');
    await press('ControlOrMeta+Enter');
    await expect(line('Mondays')).toContainText('Edited');
    await expect(line('Oakes')).toBeVisible();
  });

  await test.step('remove, take that back, and remove again', async () => {
    await press('j', 'd');
    await expect(line('cracked')).toContainText('Removed');
    await press('u');
    await expect(line('cracked')).not.toContainText('Removed');
    await press('d');
    await expect(line('cracked')).toContainText('Removed');
  });

  await test.step('move a line, and finish a section', async () => {
    await press('j', 'm');
    await expect(page.getByLabel('To the file')).toBeFocused();
    await page.keyboard.type('memory/glazes.md');
    await audit(page, 'Move');
    await press('Enter');
    await expect(line('Glaze tests')).toContainText('Moved');
    await press('j', 'f');
    await expect(line('## Fair')).toContainText('Finished');
    agentWrites('- The van is due a service.\n');
    await expect(line('The van')).toBeVisible();
    await audit(page, 'Memory');
    expect(readFileSync(index, 'utf8')).toBe(MEMORY + written);
  });

  await test.step('apply, and undo', async () => {
    await press('ControlOrMeta+Enter');
    await enter(APPLY);
    const tidied = MEMORY.replace(/Mondays\.\n.*\n.*\n/, 'Mondays and Fridays.\n').replace(FAIR, '');
    await expect.poll(() => readFileSync(index, 'utf8')).toBe(tidied + written);
    expect(String(readTree(root)['memory/archive/expired.md'])).toContain(FAIR.trim());
    expect(String(readTree(root)['memory/glazes.md'])).toContain('- Tenmoku runs.\n- Glaze tests go on the left.\n');

    agentWrites('- Post goes out at four.\n');
    await enter(/^Undo/);
    await expect.poll(() => readTree(root)).toEqual({ ...original, 'MEMORY.md': Buffer.from(MEMORY + written) });
  });
});
