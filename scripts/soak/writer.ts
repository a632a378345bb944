import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Note {
  pause: number;
  file: string;
  line: string;
}

/** Stands in for an agent: a process that appends when it likes, and knows nothing of Winnow's lock. */
async function write(notes: Note[]): Promise<void> {
  const written: string[] = [];
  for (const { pause, file, line } of notes) {
    await sleep(pause);
    try {
      fs.appendFileSync(file, `${line}\n`);
      written.push(line);
    } catch (error) {
      // Its folder has moved, which an agent is told.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  process.send?.(written);
}

process.on('message', (notes: Note[]) => void write(notes));
