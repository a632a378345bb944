// The engine, in a utility process of its own so that a long scan never freezes the window.
import { defaultHome } from '../adapters/state/home';
import { createApi } from '../services/api';
import { dispatch } from './dispatch';
import type { EngineMessage, EngineRequest } from './engine-messages';

function send(message: EngineMessage): void {
  process.parentPort.postMessage(message);
}

const samples = process.argv[2];
if (!samples) throw new Error('The engine process needs the samples folder as its argument.');

const api = createApi({ home: defaultHome(), samples, emit: (event) => send({ kind: 'event', event }) });

process.parentPort.on('message', ({ data, ports }) => {
  // A port is the answer to 'start-inference', and whoever asked is listening for it.
  if (ports.length > 0) return;
  const { id, method, params } = data as EngineRequest;
  void dispatch(api, method, params).then((reply) => send({ kind: 'reply', id, reply }));
});
