import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Received {
  path: string;
  headers: http.IncomingHttpHeaders;
  body: Record<string, unknown> & { messages: { content: string }[] };
  packet: string;
}

export interface Said {
  text?: string;
  thinking?: string;
  isCutOff?: boolean;
  /** In one piece, as from a server that cannot stream. */
  isWhole?: boolean;
}

/** What the model says, or something to do to the response. */
export type Behaviour = string | Said | ((response: http.ServerResponse) => void);

export function fails(status: number, headers: Record<string, string> = {}, message = 'No.', code?: string): Behaviour {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify({ error: { message, code } }));
  };
}

/** One event of a stream. Anthropic's are named after their type. */
export function event(data: Record<string, unknown> & { type?: string }): string {
  return `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
}

function piecesOf(words = ''): string[] {
  return words.match(/.{1,16}/gsu) ?? [];
}

function asOpenAi({ text: content, thinking, isCutOff }: Said): { whole: unknown; events: string[] } {
  const ending = { finish_reason: isCutOff ? 'length' : 'stop' };
  return {
    whole: { choices: [{ message: { content, reasoning_content: thinking }, ...ending }] },
    events: [
      ...piecesOf(thinking).map((piece) => event({ choices: [{ delta: { reasoning_content: piece } }] })),
      ...piecesOf(content).map((piece) => event({ choices: [{ delta: { content: piece } }] })),
      event({ choices: [{ delta: {}, ...ending }] }),
      event({ usage: {} }),
      'data: [DONE]\n\n',
    ],
  };
}

function asAnthropic({ text: words = '', thinking = '', isCutOff }: Said): { whole: unknown; events: string[] } {
  const ending = { stop_reason: isCutOff ? 'max_tokens' : 'end_turn' };
  const content = [
    { type: 'thinking', thinking },
    { type: 'text', text: words },
  ];
  return {
    whole: { type: 'message', content, ...ending },
    events: [
      event({ type: 'content_block_delta', delta: { type: 'thinking_delta', thinking } }),
      ...piecesOf(words).map((piece) =>
        event({ type: 'content_block_delta', delta: { type: 'text_delta', text: piece } }),
      ),
      event({ type: 'message_delta', delta: ending }),
      event({ type: 'message_stop' }),
    ],
  };
}

/** Speaks both protocols on loopback until the test ends. */
export async function llmServer(
  behave: (request: Received, index: number) => Behaviour,
): Promise<{ url: string; received: Received[] }> {
  const received: Received[] = [];
  const answer = async (request: http.IncomingMessage, response: http.ServerResponse): Promise<void> => {
    const body = JSON.parse(await text(request)) as Received['body'];
    const packet = body.messages.at(-1)?.content ?? '';
    const seen = { path: request.url ?? '', headers: request.headers, body, packet };
    const behaviour = behave(seen, received.push(seen) - 1);
    if (typeof behaviour === 'function') {
      behaviour(response);
      return;
    }
    const said = typeof behaviour === 'string' ? { text: behaviour } : behaviour;
    const { whole, events } = seen.path.endsWith('/messages') ? asAnthropic(said) : asOpenAi(said);
    if (body.stream && !said.isWhole)
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
    else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(whole));
  };
  const server = http.createServer((request, response) => void answer(request, response));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, received };
}
