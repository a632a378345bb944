import { z } from 'zod';
import { answerSchema, verdictSchema } from './decisions';
import type { ErrorInfo } from './errors';
import type { ModelsProgress, ModelsStatus } from './models';
import { planOptionsSchema } from './options';
import { type FileDiff, LAYOUT_NAMES } from './plan';
import type { Discovery, Review, RootOverview, Sample } from './review';
import type { RunResult, RunSummary } from './runs';

const root = z.string().min(1);
const id = z.string().min(1);
/** Diffs mask secrets unless the person asks to see them. */
const reveal = z.boolean().optional();

/** The one contract between the engine and whatever shows it. Every host checks a call against these schemas. */
export const paramSchemas = {
  listSamples: z.object({}),
  /** Makes a scratch copy of a sample, and opens it. */
  openSample: z.object({ layout: z.enum(LAYOUT_NAMES) }),
  /** Roots that were opened before, and those in the usual places. */
  listRoots: z.object({}),
  /** Rejects with `halted` when the folder is not one maintainable root. */
  openRoot: z.object({ root }),
  /** Audits the root, with `progress` events. Earlier decisions that still apply are kept. */
  scan: planOptionsSchema.extend({ root }),
  cancelScan: z.object({ root }),
  /** Queues decisions on the scanned plan; null takes one back. Nothing is written. */
  decide: z.object({
    root,
    verdicts: z.record(id, verdictSchema.nullable()).optional(),
    answers: z.record(id, answerSchema.nullable()).optional(),
  }),
  proposalDiff: z.object({ root, id, reveal }),
  /** What an answer would change, without giving it. Empty when it would only be recorded. */
  answerDiff: z.object({ root, id, answer: answerSchema, reveal }),
  /** Exactly what `apply` would write. */
  combinedDiff: z.object({ root, reveal }),
  apply: z.object({ root, commit: z.boolean().optional() }),
  /** Without `run`, the latest run not yet undone. `only` picks single changes of it. */
  undo: z.object({ root, run: id.optional(), only: z.array(id).optional() }),
  /** Newest first. */
  history: z.object({ root }),
  modelsStatus: z.object({}),
  /** Downloads the models, or copies them from a folder, with `models-progress` events. */
  installModels: z.object({ from: z.string().optional() }),
  cancelInstall: z.object({}),
};

export interface Results {
  listSamples: Sample[];
  openSample: RootOverview;
  listRoots: Discovery;
  openRoot: RootOverview;
  scan: Review;
  cancelScan: null;
  decide: Review;
  proposalDiff: FileDiff[];
  answerDiff: FileDiff[];
  combinedDiff: FileDiff[];
  apply: RunResult;
  undo: RunResult;
  history: RunSummary[];
  modelsStatus: ModelsStatus;
  installModels: ModelsStatus;
  cancelInstall: null;
}

export type Method = keyof typeof paramSchemas;
export type Params<M extends Method> = z.infer<(typeof paramSchemas)[M]>;
export type WinnowApi = { [M in Method]: (params: Params<M>) => Promise<Results[M]> };

/** Errors cross process boundaries as data, so that their code survives. */
export type Reply<T> = { ok: true; value: T } | { ok: false; error: ErrorInfo };

export const SCAN_STEPS = ['read', 'parse', 'judge', 'plan'] as const;
export type ScanStep = (typeof SCAN_STEPS)[number];

export type WinnowEvent =
  | { type: 'progress'; root: string; step: ScanStep; detail?: string }
  /** Something the person should know that no call asked for, such as an interrupted run being rolled back. */
  | { type: 'notice'; message: string }
  | ({ type: 'models-progress' } & ModelsProgress)
  | { type: 'engine-restarted' };

/** What the desktop shell adds to the API. */
export interface Desktop {
  /** The root that was given as the app's argument. */
  initialRoot(): Promise<string | null>;
  chooseFolder(): Promise<string | null>;
  /** Takes a dropped `File`. */
  pathOfDropped(file: object): string;
  /** Asks where to save; resolves to the path, or null when cancelled. */
  saveText(suggestedName: string, text: string): Promise<string | null>;
  copyText(text: string): Promise<void>;
  /** Shows a file in the system's file manager. */
  reveal(path: string): Promise<void>;
}

/** `window.winnow`. */
export interface Bridge {
  call<M extends Method>(method: M, params: Params<M>): Promise<Reply<Results[M]>>;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: WinnowEvent) => void): () => void;
  desktop: Desktop;
}
