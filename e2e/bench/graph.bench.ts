import path from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures';
import { button, goTo } from '../support/steps';
import { writeLargeRoot } from './large-root';
import { report, seconds } from './measure';

/** Drags the map in circles wider than its cached picture for two seconds, one move per frame. */
async function framesPerSecond(map: Locator): Promise<number> {
  await map.hover();
  await map.page().mouse.down();
  const rate = await map.evaluate(async (canvas: HTMLCanvasElement) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const before = canvas.toDataURL();
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 2000; frames++) {
      const turn = (performance.now() - start) / 400;
      const at = { clientX: x + width / 2 + 400 * Math.sin(turn), clientY: y + height / 2 + 200 * Math.sin(2 * turn) };
      canvas.dispatchEvent(new PointerEvent('pointermove', { ...at, bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    const elapsed = (performance.now() - start) / 1000;
    if (canvas.toDataURL() === before) throw new Error('The map did not move.');
    return frames / elapsed;
  });
  await map.page().mouse.up();
  return Math.round(rate);
}

test('a graph of 10,000 memories is usable in 3 seconds and pans at 30 frames a second', async ({ winnow, home }) => {
  const page = await winnow.launch({ root: writeLargeRoot(path.join(home.folder, 'agent'), 10_000) });
  await winnow.resize(1440, 900);
  await goTo(page, 'Findings');
  await expect(page.getByText('Checking the memory…')).toBeHidden();

  const opened = Date.now();
  await button(page.getByRole('navigation'), 'Graph').click();
  await page.waitForFunction(() => document.querySelector('input[type=search]'));
  const searchableMs = Date.now() - opened;
  await page.waitForFunction(() => document.querySelector('canvas[aria-busy=false]'));
  const usableMs = Date.now() - opened;
  await expect(page.getByText(/^10,000 memories/)).toBeVisible();

  const map = page.getByRole('img', { name: /^Map of the memories/ });
  const fps: Record<string, number> = {};
  for (const level of ['clusters', 'links', 'labels']) {
    fps[level] = await framesPerSecond(map);
    await map.press('0');
    await page.waitForTimeout(500);
    for (let step = 0; step < (level === 'clusters' ? 4 : 7); step++) await map.press('+');
  }
  // The engine keeps the graph, so a second visit costs only its transfer, layout and drawing.
  await goTo(page, 'Findings');
  const returned = Date.now();
  await button(page.getByRole('navigation'), 'Graph').click();
  await page.waitForFunction(() => document.querySelector('canvas[aria-busy=false]'));
  const secondVisitMs = Date.now() - returned;
  const gpu = await winnow.electron.evaluate(({ app }) => app.getGPUFeatureStatus()['2d_canvas']);
  const stages = `searchable in ${seconds(searchableMs)}, second visit ${seconds(secondVisitMs)}`;
  report('Seconds to a usable graph of 10,000 memories', usableMs / 1000, 3, stages);
  const rates = Object.entries(fps).map(([level, rate]) => `${level} ${rate}`);
  report(
    'Time of a frame while panning, against 30 frames a second',
    30 / Math.min(...Object.values(fps)),
    1,
    `frames a second: ${rates.join(', ')}; canvas ${gpu}`,
  );
});
