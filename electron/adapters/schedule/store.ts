import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { scheduleSchema, TRIGGERS, waitingPlanSchema } from '@shared/schedule';
import { fingerprint } from '../../engine/fingerprint';
import { withLock } from '../state/lock';
import { listState, readState, removePrivate, writeState } from '../state/private-files';

const entrySchema = z.object({
  root: z.string(),
  schedule: scheduleSchema,
  /** The agent's own, where it differs from the machine's. */
  timeZone: z.string().optional(),
  /** When each trigger was set or last served. */
  since: z.partialRecord(z.enum(TRIGGERS), z.string()),
  /** A full index is told of once, until it has had room again. */
  nudged: z.boolean().optional(),
  preparedAt: z.string().optional(),
  waiting: waitingPlanSchema.optional(),
  problem: z.object({ at: z.string(), message: z.string() }).optional(),
});
export type ScheduleEntry = z.infer<typeof entrySchema>;

/** One file for each scheduled root, and one for its waiting plan. */
export class ScheduleStore {
  private readonly folder: string;

  constructor(home: string) {
    this.folder = path.join(home, 'schedules');
  }

  get isEmpty(): boolean {
    return listState(this.folder).length === 0;
  }

  /** A damaged file is reported, and stops no other root's schedule. */
  all(onDamaged: (error: unknown) => void): ScheduleEntry[] {
    return listState(this.folder).flatMap((name) => {
      try {
        return readState(path.join(this.folder, `${name}.json`), entrySchema) ?? [];
      } catch (error) {
        onDamaged(error);
        return [];
      }
    });
  }

  get(root: string): ScheduleEntry | undefined {
    return readState(this.file(root), entrySchema);
  }

  save(entry: ScheduleEntry): void {
    writeState(this.file(entry.root), entry);
    if (!entry.waiting) removePrivate(this.planFile(entry.root));
  }

  /** A waiting plan names the old path, so it does not come along. */
  move(from: string, to: string): void {
    const entry = this.get(from);
    if (entry) this.save({ ...entry, root: to, waiting: undefined, problem: undefined });
    this.remove(from);
  }

  /** False when the root had no schedule. */
  remove(root: string): boolean {
    const existed = fs.existsSync(this.file(root));
    for (const file of [this.file(root), this.planFile(root)]) removePrivate(file);
    return existed;
  }

  planFile(root: string): string {
    return path.join(this.folder, 'plans', `${fingerprint(root)}.json`);
  }

  /** Keeps the app and a system timer from both serving one trigger. It does not hold up an apply. */
  locked<T>(root: string, work: () => Promise<T>): Promise<T> {
    return withLock(path.join(this.folder, 'locks', fingerprint(root)), `The schedule of ${root}`, work);
  }

  file(root: string): string {
    return path.join(this.folder, `${fingerprint(root)}.json`);
  }
}
