import { fork } from 'node:child_process';
import path from 'node:path';
import type { InferenceReply, InferenceRequest, StartInference } from './messages';

export interface Listener {
  onReply: (reply: InferenceReply) => void;
  onExit: (cause: string) => void;
}

/** The line to one inference process. It does not keep this process alive. */
export interface Channel {
  send(request: InferenceRequest): void;
  stop(): void;
}

export function launchInference(folder: string, listener: Listener): Channel {
  if ('parentPort' in process) return askMainProcess(folder, listener);
  return forkInference(path.join(import.meta.dirname, 'inference-process.cjs'), folder, listener);
}

export function forkInference(script: string, folder: string, { onReply, onExit }: Listener): Channel {
  const child = fork(script, [folder], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.on('message', (reply) => onReply(reply as InferenceReply));
  child.on('error', (error) => onExit(error.message));
  child.once('exit', (code, signal) => onExit(signal ?? `exit code ${code ?? 0}`));
  child.unref();
  child.channel?.unref();
  return { send: (request) => void child.send(request), stop: () => void child.kill() };
}

/** The packaged app cannot be run as Node, so only its main process can start another. */
function askMainProcess(folder: string, { onReply, onExit }: Listener): Channel {
  const opened = new Promise<Electron.MessagePortMain>((resolve) => {
    const takePort = ({ ports: [port] }: Electron.MessageEvent): void => {
      if (!port) return;
      process.parentPort.off('message', takePort);
      port.on('message', ({ data }) => onReply(data as InferenceReply));
      port.once('close', () => onExit('it closed its connection'));
      port.start();
      resolve(port);
    };
    process.parentPort.on('message', takePort);
  });
  process.parentPort.postMessage({ kind: 'start-inference', folder } satisfies StartInference);
  return {
    send: (request) => void opened.then((port) => port.postMessage(request)),
    stop: () => void opened.then((port) => port.close()),
  };
}
