import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { NO_PROXIES, proxyServer } from '../electron/testing/proxy-server';
import { expect, test } from './support/fixtures';

test('the app downloads the models through a proxy', async ({ winnow }) => {
  const proxy = await proxyServer();
  const hub = http.createServer(({ url }, response) => {
    if (url === '/file') response.end(Buffer.alloc(1000));
    else response.writeHead(302, { location: `${at('cdn.test')}/file` }).end();
  });
  const at = (host: string) => `http://${host}:${(hub.address() as AddressInfo).port}`;
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  try {
    const page = await winnow.launch({ env: { ...NO_PROXIES, http_proxy: proxy.url, HF_ENDPOINT: at('hub.test') } });
    const outcome = await page.evaluate(() => window.winnow.call('installModels', {}));
    // The file arrives, but it is not the real model's.
    expect(JSON.stringify(outcome)).toMatch(/its checksum is not that of the published file/);
    expect(proxy.seen).toEqual(['GET hub.test', 'GET cdn.test']);
  } finally {
    proxy.close();
    hub.close().closeAllConnections();
  }
});
