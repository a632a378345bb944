// The engine, in a utility process of its own so that a long scan never freezes the window.
import { defaultHome } from '../adapters/state/home';
import { createApi } from '../services/api';
import { dispatch } from './dispatch';
import type { EngineMessage, EngineRequest, KeyReply } from './engine-messages';

function send(message: EngineMessage): void {
  process.parentPort.postMessage(message);
}

const samples = process.argv[2];
if (!samples) throw new Error('The engine process needs the samples folder as its argument.');

/** Only the main process can open the keychain. */
async function llmKey(): Promise<string | undefined> {
  const url = (await api.llmStatus({})).settings?.url;
  if (!url) return undefined;
  return new Promise((resolve) => {
    const take = ({ data }: Electron.MessageEvent): void => {
      const reply = data as Partial<KeyReply> | null;
      if (reply?.keyFor !== url) return;
      process.parentPort.off('message', take);
      resolve(reply.key);
    };
    process.parentPort.on('message', take);
    send({ kind: 'llm-key', url });
  });
}

const api = createApi({ home: defaultHome(), samples, llmKey, emit: (event) => send({ kind: 'event', event }) });

process.parentPort.on('message', ({ data, ports }) => {
  // These answer 'start-inference' and 'llm-key', and whoever asked is listening for them.
  if (ports.length > 0 || 'keyFor' in data) return;
  const { id, method, params } = data as EngineRequest;
  void dispatch(api, method, params).then((reply) => send({ kind: 'reply', id, reply }));
});
