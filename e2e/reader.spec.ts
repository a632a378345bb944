import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import axe from 'axe-core';
import { expect, readTree, test } from './support/fixtures';
import { answer, APPLY, button, contradictionRows, goTo, openCombinedDiff } from './support/steps';

const LINES = ['- The kiln is fired by Odalys.', '- The glaze order is on its way.', '- The studio radio hums.'];

function finding(kind: string, line: number, sure = true): object {
  const place = { path: 'MEMORY.md', line, quote: LINES[line - 3] };
  return { kind, sure, why: 'It no longer matters.', places: [place], edits: [{ ...place, text: '' }] };
}

test('findings from an endpoint, a chat and an agent are reviewed, applied and undone', async ({
  winnow,
  home,
}, info) => {
  const root = path.join(home.folder, 'potter');
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  writeFileSync(path.join(root, 'MEMORY.md'), `# Memory\n\n${LINES.join('\n')}\n`);
  writeFileSync(path.join(root, 'memory/2026-03-02.md'), '# 2026-03-02\n\n- Bram took over all firings for good.\n');
  const original = readTree(root);
  const kiln = { path: 'MEMORY.md', line: 3, quote: LINES[0] };
  const conflict = {
    kind: 'contradiction',
    sure: true,
    why: 'Bram has taken over the kiln.',
    places: [kiln, { path: 'memory/2026-03-02.md', line: 3, quote: 'Bram took over all firings for good.' }],
    edits: [{ ...kiln, text: '- The kiln is fired by Bram.' }],
  };
  let requests = 0;
  // The first request is left unanswered, to be stopped.
  const server = http.createServer((_request, response) => {
    if (++requests === 1) return;
    const content = JSON.stringify({ findings: [conflict] });
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await new Promise<void>((resolve) => server.unref().listen(0, '127.0.0.1', resolve));
  const cli = (args: string[], input?: string): Buffer =>
    execFileSync(process.execPath, ['dist/cli/winnow.cjs', ...args], { env: { ...process.env, ...home.env }, input });
  cli([
    'llm',
    'set',
    '--provider',
    'openai',
    '--url',
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    '--model',
    'stand-in',
  ]);
  const page = await winnow.launch({ root });
  const bar = page.getByRole('region', { name: 'Reading' });
  const check = async (name: string, colorScheme: 'light' | 'dark'): Promise<void> => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.screenshot({ path: info.outputPath(`${name}.png`), animations: 'disabled' });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
    expect(violations).toEqual([]);
  };

  await expect(page.getByText('No reader has read this memory yet.')).toBeVisible();
  await button(page, 'Run weekly maintenance').click();
  await expect(page.getByRole('dialog')).toContainText(/1 packet, about [\d,]+ tokens, will be sent/);
  expect(requests).toBe(0);
  await button(page, 'Send and read').click();
  await expect.poll(() => requests).toBe(1);
  await check('reading', 'light');
  await button(bar, 'Stop').click();
  await expect(bar).toContainText('Reading stopped');
  await button(page, 'Run weekly maintenance').click();
  await button(page, 'Send and read').click();
  await button(page.getByRole('dialog', { name: 'Weekly maintenance' }), 'Close').click();
  await expect(page.getByText(/All of this memory has been read, last by stand-in/)).toBeVisible();

  await button(page, 'Tell Winnow what changed').click();
  await page.getByRole('textbox', { name: 'What changed' }).fill('Bram fires the kiln.');
  await expect(page.getByRole('dialog')).toContainText('will be sent');
  await check('tell', 'light');
  await button(page, 'Send and read').click();
  await expect.poll(() => requests).toBe(3);
  await expect(bar).toContainText('Reading ended');

  await button(page, 'Paste answer').click();
  await page
    .getByRole('textbox', { name: 'Answer' })
    .fill(JSON.stringify({ findings: [finding('junk', 5, false), finding('junk', 40)] }));
  await button(page, 'Check answer').click();
  await expect(button(bar, '1 finding dropped')).toBeVisible();

  cli(['read', root, '--submit', '-'], JSON.stringify({ findings: [finding('expired', 4)] }));
  await expect(bar).toContainText(/From .+: 1 finding taken/);
  await goTo(page, 'Contradictions');
  await expect(contradictionRows(page)).toContainText('Found by the reader');
  await answer(contradictionRows(page), 'Keep B');
  await check('row', 'dark');
  await goTo(page, 'Review');
  await button(page, 'Approve all').click();
  await expect(page.getByText(/proposals, 1 waiting/)).toBeVisible();
  await expect(page.getByText('Arguable: 1 to judge one by one').first()).toBeVisible();
  await check('review', 'dark');
  await button(await openCombinedDiff(page), APPLY).click();
  await expect(button(page, 'Undo this run')).toBeVisible();
  const applied = readFileSync(path.join(root, 'MEMORY.md'), 'utf8');
  expect(applied).toContain('- The kiln is fired by Bram.\n- The studio radio hums.\n');
  await button(page, 'Undo this run').click();
  await expect(page.getByRole('dialog', { name: 'Run undone' })).toBeVisible();
  expect(readTree(root)).toEqual(original);
  server.close().closeAllConnections();
});
