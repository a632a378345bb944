import { spawn } from 'node:child_process';

export interface Run {
  folder: string;
  input: string;
  seconds: number;
  signal?: AbortSignal;
}

export interface Ending {
  /** The exit code, the signal that it died of, or why it was ended. */
  how: number | NodeJS.Signals | 'stopped' | 'late' | 'endless';
  out: string;
  /** Only its end. */
  err: string;
}

/** Room for the largest answer, escaped and repeated in a wrapper. */
const MOST_OUT = 8 * 1024 * 1024;
const MOST_ERR = 4096;
const HAS_GROUPS = process.platform !== 'win32';

/** Runs a program without a shell, and leaves nothing of it running. Rejects if it cannot be started. */
export function runProgram(
  [program = '', ...args]: string[],
  { folder, input, seconds, signal }: Run,
): Promise<Ending> {
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, PWD: folder, WINNOW_LLM_KEY: undefined, ELECTRON_RUN_AS_NODE: undefined },
    // In a group of its own, so that what a wrapper script started ends with it.
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  let [out, err] = ['', ''];
  let endedFor: Ending['how'] | undefined;

  const kill = (): void => {
    try {
      if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  };
  const end = (reason: Ending['how']): void => {
    endedFor ??= reason;
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const stop = (): void => end('stopped');
  const timer = setTimeout(() => end('late'), seconds * 1000);
  signal?.addEventListener('abort', stop);
  process.on('exit', kill);

  child.stdout.setEncoding('utf8').on('data', (piece: string) => {
    if ((out += piece).length > MOST_OUT) end('endless');
  });
  child.stderr.setEncoding('utf8').on('data', (piece: string) => (err = (err + piece).slice(-MOST_ERR)));
  // A program that fails early does not take its input, and its exit says more than the broken pipe.
  child.stdin.on('error', () => undefined).end(input);
  if (HAS_GROUPS) child.on('exit', kill);

  return new Promise<Ending>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, diedOf) => resolve({ how: endedFor ?? diedOf ?? code ?? 0, out, err }));
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    process.off('exit', kill);
  });
}
