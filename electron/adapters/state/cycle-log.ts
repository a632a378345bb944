import path from 'node:path';
import { type Cycle, cycleSchema } from '@shared/dream';
import { listState, readState, removePrivate, writeState } from './private-files';

const MOST_CYCLES = 100;

/** A root's latest dream cycles, a file each. */
export class CycleLog {
  constructor(private readonly folder: string) {}

  add(cycle: Omit<Cycle, 'id'>): Cycle {
    const earlier = listState(this.folder);
    const id = String(Number.parseInt(earlier.at(-1) ?? '0', 10) + 1).padStart(6, '0');
    writeState(this.path(id), { ...cycle, id });
    for (const old of earlier.slice(0, 1 - MOST_CYCLES)) removePrivate(this.path(old));
    return { ...cycle, id };
  }

  amend(cycle: Cycle): void {
    writeState(this.path(cycle.id), cycle);
  }

  /** Newest first. */
  cycles(): Cycle[] {
    return listState(this.folder)
      .reverse()
      .flatMap((id) => readState(this.path(id), cycleSchema) ?? []);
  }

  private path(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }
}
