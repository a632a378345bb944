import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, type Page } from '@playwright/test';
import type { TemporaryHome } from '../../scripts/lib/temporary-home';
import { appArguments, appEnvironment } from '../../scripts/runtime/electron';
import { expect, test } from '../support/fixtures';
import { goTo } from '../support/steps';
import { median, report, seconds } from './measure';

const FILES = 200;
const PAIRS_PER_FILE = 25;
const PRESSES = 60;
/** A fast reader's pace. */
const PAUSE_MS = 150;

const BLANK_APP = `const { app, BrowserWindow } = require('electron');
app.setPath('userData', __dirname + '/profile');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<p>Blank'));`;

/** The time of the first frame that has the element. */
async function shownAt(page: Page, selector: string): Promise<number> {
  const time = await page.waitForFunction((wanted) => document.querySelector(wanted) && Date.now(), selector);
  return Number(await time.jsonValue());
}

async function launchBlank(script: string, home: TemporaryHome): Promise<number> {
  const executablePath = process.env.WINNOW_TEST_ELECTRON ?? '';
  const start = Date.now();
  const electron = await _electron.launch({
    executablePath,
    args: [...appArguments(executablePath).slice(0, -1), script],
    env: { ...appEnvironment(), ...home.env },
    chromiumSandbox: true,
  });
  const shown = await shownAt(await electron.firstWindow(), 'p');
  await electron.close();
  return shown - start;
}

test('launch to a usable Overview against a blank window', async ({ winnow, home, sampleRoot }) => {
  const script = path.join(mkdtempSync(path.join(home.folder, 'blank-')), 'main.cjs');
  writeFileSync(script, BLANK_APP);
  const rounds: Record<'blank' | 'shown' | 'planned', number>[] = [];
  for (let round = 0; round < 7; round++) {
    const blank = await launchBlank(script, home);
    const start = Date.now();
    const page = await winnow.launch({ root: sampleRoot });
    const shown = (await shownAt(page, '.run-panel')) - start;
    const planned = (await shownAt(page, '.run-panel [data-variant=primary]:enabled')) - start;
    rounds.push({ blank, shown, planned });
    await winnow.close();
  }
  const typical = (key: 'blank' | 'shown' | 'planned'): number => median(rounds.map((round) => round[key]));
  const detail = `${seconds(typical('planned'))} and ${seconds(typical('blank'))}; on screen at ${seconds(typical('shown'))}`;
  report('Launch to an Overview with its plan ÷ blank window', typical('planned') / typical('blank'), 2, detail);
});

/** A word that no other number gives. */
function wordFor(number: number): string {
  return (number + 10_000)
    .toString()
    .replace(/\d/g, (digit) => 'bakodumilesotavenuri'.substring(+digit * 2, +digit * 2 + 2));
}

/** Every statement stands twice in its file, which makes one merge each. */
function writeRepeatedRoot(root: string): string {
  mkdirSync(path.join(root, 'memory'), { recursive: true });
  writeFileSync(path.join(root, 'MEMORY.md'), '# Memory\n');
  writeFileSync(path.join(root, 'AGENTS.md'), '# Agents\n');
  for (let file = 0; file < FILES; file++) {
    const lines = Array.from({ length: PAIRS_PER_FILE }, (_, pair) => {
      const word = (place: number): string => wordFor((file * PAIRS_PER_FILE + pair) * 4 + place);
      return `- The ${word(0)} ${word(1)} needs a ${word(2)} ${word(3)}.\n`;
    }).join('');
    writeFileSync(path.join(root, `memory/${wordFor(file)}.md`), `# ${wordFor(file)}\n\n${lines}${lines}`);
  }
  return root;
}

/** From the key's event to the end of the frame that draws another proposal's changed lines. */
async function timeKey(page: Page, key: string): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const earlier = document.querySelector('.proposal-body');
    const isDrawn = (): boolean =>
      !earlier?.isConnected &&
      !!document.querySelector('.proposal-body .diff-editor:not([aria-busy]) :is(.line-delete, .line-insert)');
    const ms = new Promise<number>((resolve) => {
      const follow = ({ timeStamp }: KeyboardEvent): void => {
        const afterFrame = new MessageChannel();
        const awaitFrame = (): void => void requestAnimationFrame(() => afterFrame.port2.postMessage(null));
        afterFrame.port1.onmessage = (): void => (isDrawn() ? resolve(performance.now() - timeStamp) : awaitFrame());
        awaitFrame();
      };
      addEventListener('keydown', follow, { once: true, capture: true });
    });
    return { ms };
  });
  await page.keyboard.press(key);
  return watch.evaluate(({ ms }) => ms);
}

test('a key press to the next diff among 5,000 proposals', async ({ winnow, home }) => {
  const page = await winnow.launch({ root: writeRepeatedRoot(path.join(home.folder, 'agent')) });
  await winnow.resize(1440, 900);
  await goTo(page, 'Review');
  await expect(page.getByText(/^5,\d{3} proposals/)).toBeVisible();
  // Opens the bundle of small changes, so that all of them are rows.
  await page.getByRole('listbox', { name: 'Proposals' }).press('ArrowRight');
  // The first diff loads the editor.
  await timeKey(page, 'j');
  for (const key of ['j', 'a']) {
    const times: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      await page.waitForTimeout(PAUSE_MS);
      times.push(await timeKey(page, key));
    }
    const slow = times.toSorted((a, b) => a - b)[Math.ceil(PRESSES * 0.95) - 1] ?? NaN;
    report(
      `${key.toUpperCase()} to the next diff, 95th percentile in ms`,
      slow,
      50,
      `median ${median(times).toFixed(0)} ms`,
    );
  }
  await expect(page.getByRole('region', { name: 'Decisions' })).toContainText(`${PRESSES} approved`);
});
