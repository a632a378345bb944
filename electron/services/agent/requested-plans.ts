import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Plan } from '@shared/plan';
import { writePrivate } from '../../adapters/state/private-files';
import type { RootState } from '../../adapters/state/root-state';
import { readPlanFile, type SavedPlan } from '../plans/plan-file';

const MOST_PLANS = 20;
/** Not `.json`, which in Winnow's state means a file with an envelope. */
const EXTENSION = '.plan';

/** A root's latest plans that an agent asked for, as files that `winnow diff` and `winnow apply` take. */
export class RequestedPlans {
  private readonly folder: string;

  constructor(state: RootState) {
    this.folder = state.requestedPlansFolder();
  }

  add(plan: SavedPlan): string {
    const earlier = this.ids();
    const number = Number.parseInt(earlier[0] ?? '0', 10) + 1;
    const id = `${String(number).padStart(6, '0')}-${randomBytes(4).toString('hex')}`;
    writePrivate(this.fileOf(id), `${JSON.stringify(plan, null, 2)}\n`);
    for (const old of earlier.slice(MOST_PLANS - 1)) fs.rmSync(this.fileOf(old), { force: true });
    return id;
  }

  /** Newest first. */
  ids(): string[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    const ids = names.filter((name) => name.endsWith(EXTENSION)).map((name) => path.basename(name, EXTENSION));
    return ids.sort().reverse();
  }

  read(id: string): Plan {
    // Only for its clear refusal of a damaged file: it keeps none of the wording.
    readPlanFile(this.fileOf(id));
    return JSON.parse(fs.readFileSync(this.fileOf(id), 'utf8')) as Plan;
  }

  fileOf(id: string): string {
    return path.join(this.folder, `${id}${EXTENSION}`);
  }
}
