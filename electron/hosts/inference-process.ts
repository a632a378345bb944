// The models, in a process of their own: native code that aborts takes nothing else with it.
import { errorInfo } from '@shared/errors';
import { loadInference } from '../adapters/models/local-inference';
import type { InferenceReply, InferenceRequest } from '../adapters/models/process/messages';
import { lazy } from '../engine/collections';

const folder = process.argv[2];
if (!folder) throw new Error('The inference process needs the models folder as its argument.');

const loaded = lazy(() => loadInference(folder));

async function answer(request: InferenceRequest): Promise<InferenceReply> {
  const { id } = request;
  try {
    const inference = await loaded();
    return { id, results: await inference.embed(request.inputs) };
  } catch (error) {
    return { id, error: errorInfo(error).message };
  }
}

if (process.send) {
  process.on('message', (request: InferenceRequest) => void answer(request).then((reply) => process.send?.(reply)));
  process.once('disconnect', () => process.exit());
} else {
  process.parentPort.once('message', ({ ports: [port] }) => {
    port?.on('message', ({ data }) => void answer(data as InferenceRequest).then((reply) => port.postMessage(reply)));
    port?.once('close', () => process.exit());
    port?.start();
  });
}
