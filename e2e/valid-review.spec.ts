import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, readTree, test } from './support/fixtures';
import { APPLY, approveAll, button, goTo, openCombinedDiff } from './support/steps';

const OVEN = '- The bread oven is fired with beech on Fridays.\n';

/** A root with two facts that are each written down twice. */
function writeRoot(folder: string, season: string): string {
  const root = path.join(folder, 'miller');
  const race = `- The mill race is dredged every ${season}.\n`;
  mkdirSync(path.join(root, 'memory/projects'), { recursive: true });
  for (const [file, text] of Object.entries({
    'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
    'RULES.md': '# Rules\n',
    'MEMORY.md': `# Memory\n\n${race}${OVEN}`,
    'memory/projects/mill.md': `# Mill\n\n${race}- Sails are larch.\n`,
    'memory/projects/bakery.md': `# Bakery\n\n${OVEN}- Rye sells best.\n`,
  }))
    writeFileSync(path.join(root, file), text);
  return root;
}

test('a file that changes in mid-review turns its own row stale, and the rest applies', async ({ winnow, home }) => {
  const root = writeRoot(home.folder, 'autumn');
  const page = await winnow.launch({ root });
  await approveAll(page);
  const seen = await openCombinedDiff(page);

  writeRoot(home.folder, 'spring');
  await expect(seen).toBeHidden();
  await expect(page.getByText(/no longer appl/)).toBeVisible();
  await expect(page.getByRole('option', { name: /^Waiting Merge .*spring.*Changed on disk/ })).toBeVisible();

  await button(await openCombinedDiff(page), APPLY).click();
  await expect(page.getByRole('dialog', { name: 'Maintenance applied' })).toBeVisible();
  expect(readFileSync(path.join(root, 'memory/projects/mill.md'), 'utf8')).toContain('every spring');
  expect(readFileSync(path.join(root, 'memory/projects/bakery.md'), 'utf8')).not.toContain(OVEN);

  await page.keyboard.press('Escape');
  rmSync(root, { recursive: true });
  await expect(page.getByText(/miller cannot be opened/).first()).toBeVisible();
});

test('decisions outlast the app and its engine, and a pin can be taken back', async ({ winnow, home }) => {
  const root = writeRoot(home.folder, 'autumn');
  const before = readTree(root);
  await approveAll(await winnow.launch({ root }));

  const page = await winnow.launch({ root });
  await goTo(page, 'Review');
  await expect(page.getByText('all decided')).toBeVisible();

  const pid = await winnow.electron.evaluate(
    ({ app }) => app.getAppMetrics().find((metric) => metric.name === 'Winnow engine')!.pid,
  );
  process.kill(pid, 'SIGKILL');
  await expect(page.getByText(/was restarted/)).toBeVisible();
  await expect(page.getByText('all decided')).toBeVisible();

  await expect(button(page, 'Pin')).toBeEnabled();
  await page.keyboard.press('p');
  await expect(page.getByText(/^Pinned /)).toBeVisible();
  await goTo(page, 'Settings');
  const unpin = button(page.getByRole('region', { name: 'Remembered decisions' }), /^Unpin: /);
  await expect(unpin).toHaveCount(1);
  await unpin.click();
  await expect(page.getByText(/^Nothing yet\. Pins/)).toBeVisible();
  expect(readTree(root)).toEqual(before);
});
