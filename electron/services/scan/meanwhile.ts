import { errorInfo } from '@shared/errors';
import type { Backlog } from '@shared/models';
import type { Planner } from '../../engine/plan/planner';
import { scan, type ScanHooks, type ScanRequest } from './scan';
import type { Workspace } from '../workspace/workspace';

/** So many new inputs keep the models busy for seconds. */
const MUCH = 200;

export interface PassListener {
  /** Null when the pass is over, however it ended. */
  onBacklog: (backlog: Backlog | null) => void;
  /** Its plan can be taken. */
  onReady: () => void;
}

/** A scan that goes on in the background if the models have much to do, so that a built-in plan can be shown. */
export class ModelsPass {
  private readonly controller = new AbortController();
  private isBehind = false;
  private finished?: Planner;

  constructor(
    private readonly workspace: Workspace,
    private readonly listener: PassListener,
  ) {}

  /** The full plan if that is quick, or else the built-in one. */
  async firstPlan(request: ScanRequest, hooks: ScanHooks): Promise<Planner> {
    const quick = await new Promise<Planner | null>((resolve, reject) => {
      const full = scan(this.workspace, request, {
        earlier: hooks.earlier,
        signal: this.controller.signal,
        onStep: (step, detail) => {
          if (!this.isBehind) hooks.onStep?.(step, detail);
        },
        onBacklog: (backlog) => {
          if (this.controller.signal.aborted || (!this.isBehind && backlog.total < MUCH)) return;
          if (!this.isBehind) void this.follow(full);
          this.listener.onBacklog(backlog);
          resolve(null);
        },
      });
      full.then(resolve, reject);
    });
    return quick ?? scan(this.workspace, { ...request, analysis: 'builtin' }, hooks);
  }

  /** The full plan, once, after it was finished in the background. */
  take(): Planner | undefined {
    const { finished } = this;
    this.finished = undefined;
    return finished;
  }

  stop(): void {
    this.controller.abort();
    this.finished = undefined;
    if (this.isBehind) this.listener.onBacklog(null);
    this.isBehind = false;
  }

  private async follow(full: Promise<Planner>): Promise<void> {
    this.isBehind = true;
    const { signal } = this.controller;
    const planner = await full.catch((error: unknown) => {
      if (!signal.aborted) this.workspace.environment.notify(`The models did not finish. ${errorInfo(error).message}`);
      return undefined;
    });
    if (signal.aborted) return;
    this.stop();
    this.finished = planner;
    if (planner) this.listener.onReady();
  }
}
