import path from 'node:path';
import { filesUnder } from '../../scripts/lib/files';
import { expect, readTree } from '../support/fixtures';
import { APPLY, approveAll, button, followRecommendations, openCombinedDiff, runMaintenance } from '../support/steps';
import { inPackage, test } from './packaged-app';

interface Bridge {
  winnow: { call(name: string, request: object): Promise<unknown> };
}

test("holds only this platform's ONNX Runtime", () => {
  const binaries = inPackage('resources/app.asar.unpacked/node_modules/onnxruntime-node/bin');
  const targets = filesUnder(binaries).map((file) => path.dirname(file).split(path.sep).slice(-2).join('/'));
  expect([...new Set(targets)]).toEqual([`linux/${process.arch}`]);
});

test("completes a maintenance run, with the models and Monaco's worker", async ({ packaged: page, sampleRoot }) => {
  const original = readTree(sampleRoot);
  await expect(page.getByRole('meter', { name: 'Now' })).toBeVisible();

  await test.step('the models judge the root', async () => {
    const scan = await page.evaluate((root) => (window as unknown as Bridge).winnow.call('scan', { root }), sampleRoot);
    expect(scan).toMatchObject({ ok: true, value: { plan: { analysis: 'models' } } });
    expect(JSON.stringify(scan), 'a finding that the analysis fell back').not.toContain('"kind":"analysis"');
  });

  await button(await runMaintenance(page), 'Settle contradictions').click();
  await followRecommendations(page);
  await approveAll(page);
  const sheet = await openCombinedDiff(page);

  await test.step("Monaco's worker computes the diff", async () => {
    await expect(sheet.locator('.line-insert, .line-delete, .line-added, .line-removed').first()).toBeVisible();
    await expect
      .poll(() => page.workers().map((worker) => worker.url()))
      .toContainEqual(expect.stringContaining('editor.worker'));
  });

  await button(sheet, APPLY).click();
  const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
  await expect(report.getByRole('article', { name: 'Report' })).toContainText('MEMORY.md');
  expect(readTree(sampleRoot)['MEMORY.md']).not.toEqual(original['MEMORY.md']);

  await button(report, 'Undo this run').click();
  await expect(page.getByRole('dialog', { name: 'Run undone', exact: true })).toBeVisible();
  expect(readTree(sampleRoot)).toEqual(original);
});
