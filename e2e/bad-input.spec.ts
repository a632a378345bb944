import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { button } from './support/steps';

for (const file of ['SOUL.md', 'MEMORY.md']) {
  test(`a root without ${file} halts, and names the file`, async ({ winnow, sampleRoot }) => {
    rmSync(path.join(sampleRoot, file));
    const original = readTree(sampleRoot);
    const page = await winnow.launch({ root: sampleRoot });
    await expect(page.getByRole('alert')).toContainText(file);
    await expect(page.getByRole('alert')).toContainText(sampleRoot);
    expect(readTree(sampleRoot)).toEqual(original);
  });
}

test('a folder with no memory says so, and a sample can be tried instead', async ({ winnow, home }) => {
  const folder = path.join(home.folder, 'holiday-photos');
  mkdirSync(folder);
  const page = await winnow.launch({ root: folder });
  await expect(page.getByRole('alert')).toContainText(folder);
  expect(readTree(folder)).toEqual({});

  await page.getByRole('region', { name: 'Try a scratch copy of a sample' }).getByRole('button').first().click();
  await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
});

test('a folder with several agents lets me choose one', async ({ winnow, home }) => {
  const folder = path.join(home.folder, 'agents');
  for (const name of ['ada', 'bram']) copySample('tiered', path.join(folder, name));
  const page = await winnow.launch({ root: folder });
  const agents = page.getByRole('region', { name: 'Choose an agent' }).getByRole('button');
  await expect(agents).toHaveCount(2);
  await agents.filter({ hasText: 'bram' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overview');
  await expect(page.getByTitle(path.join(folder, 'bram'))).toBeVisible();
});

test('malformed and unreadable files are findings, and stay as they are', async ({ winnow, sampleRoot }) => {
  writeFileSync(path.join(sampleRoot, 'memory/lessons/unclosed.md'), '---\ntitle: Never closed\n\nSome text.\n');
  writeFileSync(path.join(sampleRoot, 'memory/lessons/garbled.md'), Buffer.from([0xc3, 0x28, 0x00, 0xff, 0xfe]));
  const original = readTree(sampleRoot);
  const page = await winnow.launch({ root: sampleRoot });
  const findings = page.getByRole('region', { name: 'Findings' }).getByRole('listitem');
  await expect(findings.filter({ hasText: 'garbled.md' }).first()).toContainText('Unreadable');
  await expect(findings.filter({ hasText: 'unclosed.md' }).first()).toContainText('Malformed');
  expect(readTree(sampleRoot)).toEqual(original);
});
