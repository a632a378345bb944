import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Bridge } from '@shared/api';
import { copySample } from '../../e2e/support/files';
import globalSetup from '../../e2e/support/global-setup';
import { WinnowApp } from '../../e2e/support/winnow-app';
import { createTemporaryHome } from '../../scripts/lib/temporary-home';

it('runs the models in a process of the app, and starts another when that one dies', async () => {
  onTestFinished(await globalSetup());
  const home = createTemporaryHome();
  onTestFinished(home.remove);
  const app = new WinnowApp(home);
  onTestFinished(() => app.close());
  const page = await app.launch({ env: { WINNOW_MODELS: process.env.WINNOW_MODELS! } });

  const scan = async (layout: 'tiered' | 'journal') => {
    const root = copySample(layout, path.join(home.folder, layout));
    const reply = await page.evaluate(
      async (params) => {
        const { winnow } = globalThis as unknown as { winnow: Bridge };
        await winnow.call('openRoot', params);
        return winnow.call('scan', params);
      },
      { root },
    );
    expect(reply).toMatchObject({ ok: true, value: { plan: { analysis: 'models' } } });
  };
  const processIds = () =>
    app.electron.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Winnow models' ? pid : [])),
    );

  await scan('tiered');
  const [first] = await processIds();
  process.kill(first!, 'SIGKILL');
  await vi.waitFor(async () => expect(await processIds()).toEqual([]), { timeout: 20_000 });
  fs.rmSync(path.join(home.env.WINNOW_HOME, 'inference'), { recursive: true });
  await scan('journal');
  expect(await processIds()).toHaveLength(1);
});

it('offers the models at first run, and installs them in one click', async () => {
  onTestFinished(await globalSetup());
  const hub = http.createServer(({ url = '' }, response) => {
    const [name = '', file = ''] = url.slice(1).split(/\/resolve\/[^/]+\//);
    fs.createReadStream(path.join(process.env.WINNOW_MODELS!, path.basename(name), file)).pipe(response);
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void hub.close());
  const home = createTemporaryHome();
  onTestFinished(home.remove);
  const app = new WinnowApp(home);
  onTestFinished(() => app.close());
  const page = await app.launch({ env: { HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}` } });

  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('button', { name: 'Download' }).click();
  await page.getByRole('progressbar', { name: 'Models' }).waitFor();
  await page.getByRole('progressbar', { name: 'Models' }).waitFor({ state: 'hidden', timeout: 120_000 });
  const status = await page.evaluate(() =>
    (globalThis as unknown as { winnow: Bridge }).winnow.call('modelsStatus', {}),
  );
  expect(status).toMatchObject({ value: { state: 'ready' } });
  expect(await page.getByRole('button', { name: 'Download' }).count()).toBe(0);
});
