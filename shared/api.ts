import { acrossCalls } from './calls/across';
import { auditCalls } from './calls/audit';
import { budgetCalls } from './calls/budget';
import { findingsCalls } from './calls/findings';
import { kindCalls } from './calls/kinds';
import { settingsCalls } from './calls/settings';
import { editingCalls } from './calls/editing';
import { rememberedCalls } from './calls/remembered';
import { memoryCalls } from './calls/memory';
import { graphCalls } from './calls/graph';
import { dreamCalls } from './calls/dream';
import { historyCalls } from './calls/history';
import { llmCalls } from './calls/llm';
import { modelCalls } from './calls/models';
import { planCalls } from './calls/plans';
import { readingCalls } from './calls/reading';
import { reviewCalls } from './calls/review';
import { rootCalls } from './calls/roots';
import { scheduleCalls } from './calls/schedule';
import { skillCalls } from './calls/skill';
import type { Call, Handlers, ParamsOf, ResultOf } from './calls/types';
import type { CommandId } from './commands';
import type { KeychainStatus, Theme } from './desktop';
import type { ErrorInfo } from './errors';
import type { Backlog, ModelsProgress } from './models';
import type { ReadingProgress } from './reading';

/** The one contract between the engine and whatever shows it. */
export const CALLS = {
  ...rootCalls,
  ...auditCalls,
  ...reviewCalls,
  ...planCalls,
  ...modelCalls,
  ...skillCalls,
  ...historyCalls,
  ...dreamCalls,
  ...graphCalls,
  ...memoryCalls,
  ...rememberedCalls,
  ...editingCalls,
  ...kindCalls,
  ...settingsCalls,
  ...findingsCalls,
  ...budgetCalls,
  ...scheduleCalls,
  ...llmCalls,
  ...readingCalls,
  ...acrossCalls,
};

type Calls = typeof CALLS;
export type WinnowApi = Handlers<Calls>;

/** The methods that a page may call: all but the local ones. */
export type Method = { [M in keyof Calls]: Calls[M] extends Call ? M : never }[keyof Calls];
export type Params<M extends Method> = Omit<ParamsOf<Calls[M]>, 'locally'>;
export type Results = { [M in Method]: ResultOf<Calls[M]> };

export function isMethod(name: unknown): name is Method {
  return typeof name === 'string' && Object.hasOwn(CALLS, name) && 'params' in CALLS[name as keyof Calls];
}

/** Errors cross process boundaries as data, so that their code survives. */
export type Reply<T> = { ok: true; value: T } | { ok: false; error: ErrorInfo };

export const SCAN_STEPS = ['read', 'parse', 'judge', 'plan'] as const;
export type ScanStep = (typeof SCAN_STEPS)[number];

export type WinnowEvent =
  | { type: 'progress'; root: string; step: ScanStep; detail?: string }
  /** Something the person should know that no call asked for, such as an interrupted run being rolled back. */
  | { type: 'notice'; message: string }
  | ({ type: 'models-progress' } & ModelsProgress)
  /** The models go on behind a built-in plan. Null when they have ended; `root-changed` follows if they finished. */
  | { type: 'models-backlog'; root: string; backlog: Backlog | null }
  /** The watched root may differ from its plan; `replan` tells. */
  | { type: 'root-changed'; root: string }
  | ({ type: 'reading-progress'; root: string } & ReadingProgress)
  | ({ type: 'shared-reading-progress' } & ReadingProgress)
  /** An agent or a command, in another process, has left findings for the person. */
  | { type: 'findings-submitted'; root: string; by: string; accepted: number }
  | { type: 'schedules-changed' }
  /** The person chose this root in a notification or the tray. */
  | { type: 'open-root'; root: string }
  | { type: 'engine-restarted' };

/** What the desktop shell adds to the API. */
export interface Desktop {
  /** The root that was given as the app's argument. */
  initialRoot(): Promise<string | null>;
  chooseFolder(title?: string): Promise<string | null>;
  /** Takes a dropped `File`. */
  pathOfDropped(file: object): string;
  /** Asks where to save; resolves to the path, or null when cancelled. */
  saveText(suggestedName: string, text: string): Promise<string | null>;
  copyText(text: string): Promise<void>;
  /** Shows a file in the system's file manager. */
  reveal(path: string): Promise<void>;
  theme(): Promise<Theme>;
  setTheme(theme: Theme): Promise<void>;
  /** Enables these commands in the native menu, and no others. */
  enableCommands(ids: CommandId[]): Promise<void>;
  /** Hears of clicks in the native menu. Returns a function that stops listening. */
  onCommand(listener: (id: CommandId) => void): () => void;
  keychain(): Promise<KeychainStatus>;
  /** Keeps the key for the server at `url`. Rejects where it could only be kept as plain text. */
  keepLlmKey(key: string, url: string): Promise<KeychainStatus>;
  forgetLlmKey(): Promise<KeychainStatus>;
  /** Absent in a browser. */
  startsAtLogin?(): Promise<boolean>;
  setStartsAtLogin?(wanted: boolean): Promise<boolean>;
}

/** `window.winnow`. */
export interface Bridge {
  call<M extends Method>(method: M, params: Params<M>): Promise<Reply<Results[M]>>;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: WinnowEvent) => void): () => void;
  desktop: Desktop;
}
