import { MessageChannelMain, type MessagePortMain, utilityProcess } from 'electron';
import { INFERENCE_SCRIPT } from './paths';

/** Starts an inference process, and returns the port to it. It ends when that port closes, and the other way round. */
export function startInference(folder: string): MessagePortMain {
  const { port1, port2 } = new MessageChannelMain();
  utilityProcess.fork(INFERENCE_SCRIPT, [folder], { serviceName: 'Winnow models' }).postMessage(null, [port1]);
  return port2;
}
