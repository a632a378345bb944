import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Received {
  path: string;
  headers: http.IncomingHttpHeaders;
  body: { messages: { content: string }[]; response_format?: unknown };
  /** The data in the last message. */
  sources: string[];
  draft?: string;
}

/** The model's text, or something to do to the response. */
export type Behaviour = string | ((response: http.ServerResponse) => void);

export function says(words: string, verdict?: string): string {
  return JSON.stringify({ text: words, verdict });
}

export function fails(status: number, headers: Record<string, string> = {}, message = 'No.'): Behaviour {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify({ error: { message } }));
  };
}

/** Speaks both protocols on loopback until the test ends. */
export async function llmServer(
  behave: (request: Received, index: number) => Behaviour,
): Promise<{ url: string; received: Received[] }> {
  const received: Received[] = [];
  const answer = async (request: http.IncomingMessage, response: http.ServerResponse): Promise<void> => {
    const body = JSON.parse(await text(request)) as Received['body'];
    const data = JSON.parse(body.messages.at(-1)?.content ?? '') as Pick<Received, 'sources' | 'draft'>;
    const seen = { path: request.url ?? '', headers: request.headers, body, ...data };
    const behaviour = behave(seen, received.push(seen) - 1);
    if (typeof behaviour !== 'string') {
      behaviour(response);
      return;
    }
    const reply = seen.path.endsWith('/messages')
      ? { type: 'message', role: 'assistant', content: [{ type: 'text', text: behaviour }] }
      : { choices: [{ message: { role: 'assistant', content: behaviour } }] };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  };
  const server = http.createServer((request, response) => void answer(request, response));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, received };
}
