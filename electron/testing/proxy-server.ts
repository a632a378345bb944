import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type { Duplex } from 'node:stream';

export const PROXY_PASSWORD = 'op3n/s@same';
export const PROXY_TOKEN = Buffer.from(`miller:${PROXY_PASSWORD}`).toString('base64');
/** Every variable that a real machine may have set, emptied. */
export const NO_PROXIES = Object.fromEntries(
  ['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]).map((name) => [name, '']),
);

export interface ProxyServer {
  /** With the name and password that it wants. */
  url: string;
  server: http.Server;
  /** Each request's method and host name. */
  seen: string[];
  close: () => void;
}

/** A proxy on loopback, which finds every host on loopback too. */
export async function proxyServer(): Promise<ProxyServer> {
  const seen: string[] = [];
  const sockets: Duplex[] = [];
  const admits = (request: http.IncomingMessage, { hostname }: URL): boolean => {
    seen.push(`${request.method ?? ''} ${hostname}`);
    return request.headers['proxy-authorization'] === `Basic ${PROXY_TOKEN}`;
  };
  const server = http.createServer((request, response) => {
    const url = new URL(request.url ?? '');
    if (!admits(request, url)) {
      response.writeHead(407).end();
      return;
    }
    const { method, headers } = request;
    delete headers['proxy-authorization'];
    const onward = http.request({ host: '127.0.0.1', port: url.port, path: url.pathname, method, headers }, (answer) =>
      answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connection', (socket) => sockets.push(socket.on('error', () => socket.destroy())));
  server.on('connect', (request: http.IncomingMessage, socket: Duplex) => {
    const url = new URL(`http://${request.url ?? ''}`);
    if (!admits(request, url)) {
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
      return;
    }
    const onward = net.connect(Number(url.port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    sockets.push(onward.on('error', () => socket.destroy()));
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as net.AddressInfo;
  const close = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://miller:${encodeURIComponent(PROXY_PASSWORD)}@127.0.0.1:${port}`, server, seen, close };
}
