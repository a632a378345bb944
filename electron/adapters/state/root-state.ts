import path from 'node:path';
import { z } from 'zod';
import { scheduleSchema } from '@shared/schedule';
import { type LastScan, lastScanSchema } from '@shared/last-scan';
import { type Decisions, decisionsSchema, NO_DECISIONS } from '@shared/decisions';
import { fingerprint } from '../../engine/fingerprint';
import type { Ledger } from '../../engine/contract/ledger';
import { slugOf } from '../../engine/rules/edits';
import { RootCache } from '../cache/root-cache';
import { type AwaitedPatch, awaitedPatchSchema } from './hand-overs';
import { withLock } from './lock';
import { readState, writeState } from './private-files';
import { ReadingStore } from './reading-store';
import { RunStore } from './run-store';
import { type SeenPlan, seenPlanSchema } from './seen-plan';
import { Snapshots } from './snapshots';

const settingsSchema = z.object({
  thresholds: z.record(z.string(), z.number()).default({}),
  timeZone: z.string().optional(),
  /** Whether the app starts with "Commit to git" ticked. */
  commit: z.boolean().optional(),
  /** The last values of the parts of its schedule that are off. */
  turnedOff: scheduleSchema.optional(),
});
export type RootSettings = z.infer<typeof settingsSchema>;

const sizesSchema = z.record(z.string(), z.array(z.object({ at: z.string(), unit: z.string(), used: z.number() })));
/** The sizes that scans found, by the loaded file's path, oldest first. */
export type Sizes = z.infer<typeof sizesSchema>;

export function stateFolderOf(home: string, root: string): string {
  return path.join(home, 'roots', `${slugOf(path.basename(root))}-${fingerprint(root)}`);
}

/** What Winnow keeps about one root, all of it outside that root. */
export class RootState extends RunStore {
  readonly snapshots: Snapshots;
  readonly reading: ReadingStore;
  readonly cache: RootCache;

  constructor(
    home: string,
    readonly root: string,
  ) {
    super(stateFolderOf(home, root));
    this.snapshots = new Snapshots(this.path('snapshots'), root);
    this.reading = new ReadingStore(this.path());
    this.cache = new RootCache(home, root);
  }

  /** A snapshot of the same version stands in for a damaged copy. */
  override blob(hash: string | null): Buffer | null {
    const kept = hash === null ? null : (this.keptBlob(hash) ?? this.snapshots.reader(this.snapshots.log())(hash));
    return kept ?? super.blob(hash);
  }

  locked<T>(work: () => Promise<T> | T): Promise<T> {
    return withLock(this.path('locks'), this.root, work);
  }

  settings(): RootSettings {
    return readState(this.path('settings.json'), settingsSchema) ?? { thresholds: {} };
  }

  saveSettings(settings: RootSettings): void {
    writeState(this.path('settings.json'), settings);
  }

  /** Queued in the app, and not yet applied. */
  decisions(): Decisions {
    return readState(this.path('decisions.json'), decisionsSchema) ?? NO_DECISIONS;
  }

  saveDecisions(decisions: Decisions): void {
    writeState(this.path('decisions.json'), decisions);
  }

  seenPlan(): SeenPlan | undefined {
    return readState(this.path('seen-plan.json'), seenPlanSchema) ?? undefined;
  }

  saveSeenPlan(seen: SeenPlan): void {
    writeState(this.path('seen-plan.json'), seen);
  }

  awaitedPatches(): AwaitedPatch[] {
    return readState(this.path('hand-overs.json'), z.array(awaitedPatchSchema)) ?? [];
  }

  saveAwaitedPatches(patches: AwaitedPatch[]): void {
    writeState(this.path('hand-overs.json'), patches);
  }

  /** The keys of dismissed findings. */
  dismissals(): string[] {
    return readState(this.path('dismissed.json'), z.array(z.string())) ?? [];
  }

  saveDismissals(keys: string[]): void {
    writeState(this.path('dismissed.json'), keys);
  }

  lastScan(): LastScan | undefined {
    return readState(this.path('last-scan.json'), lastScanSchema);
  }

  saveLastScan(scan: LastScan): void {
    writeState(this.path('last-scan.json'), scan);
  }

  ledger(): Ledger {
    return readState(this.path('ledger.json'), z.record(z.string(), z.string())) ?? {};
  }

  /** A null value removes its key. */
  updateLedger(entries: { key: string; value: string | null }[]): void {
    if (entries.length === 0) return;
    const ledger = new Map(Object.entries(this.ledger()));
    for (const { key, value } of entries) {
      if (value === null) ledger.delete(key);
      else ledger.set(key, value);
    }
    writeState(this.path('ledger.json'), Object.fromEntries(ledger));
  }

  sizes(): Sizes {
    return readState(this.path('sizes.json'), sizesSchema) ?? {};
  }

  saveSizes(sizes: Sizes): void {
    writeState(this.path('sizes.json'), sizes);
  }

  /** How often an agent's searches found each memory, by its id in the graph. */
  searchHits(): Record<string, number> {
    return readState(this.path('search-hits.json'), z.record(z.string(), z.number().min(0))) ?? {};
  }

  addSearchHits(ids: string[]): void {
    const hits = this.searchHits();
    for (const id of new Set(ids)) hits[id] = (hits[id] ?? 0) + 1;
    writeState(this.path('search-hits.json'), hits);
  }

  cyclesFolder(): string {
    return this.path('cycles');
  }

  requestedPlansFolder(): string {
    return this.path('requested');
  }

  llmFolder(): string {
    return this.path('llm');
  }

  /** Rewrites every text in what is kept beside runs and snapshots: decisions, the ledger, cycles and caches. */
  rewriteNotes(change: (text: string) => string): void {
    for (const name of this.names().filter((each) => /^(?!(?:runs|open|snapshots|locks)\b).*\.json$/.test(each))) {
      const before = readState(this.path(name), z.unknown());
      const after = JSON.stringify(before, (_, value: unknown) => (typeof value === 'string' ? change(value) : value));
      if (after !== JSON.stringify(before)) writeState(this.path(name), JSON.parse(after));
    }
  }
}
