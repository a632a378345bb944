import { NO_DECISIONS } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import { count } from '@shared/wording';
import { RootState } from '../../adapters/state/root-state';
import type { Planner } from '../../engine/plan/planner';
import { cyclesOf, dream } from '../dream/dream';
import { overviewOf } from '../review/overview';
import { withBasis } from '../plans/plan-file';
import { readProject } from '../scan/project';
import { readSituation, scan, type ScanRequest } from '../scan/scan';
import { type Environment, type Workspace, workspaceAt } from '../workspace/workspace';
import { bounded, messageOf, pageOf } from './bounds';
import { AgentDirectory } from './directory';
import { Readings } from './readings';
import { RequestedPlans } from './requested-plans';
import { NotFound, parsed, type RequestName, type RequestOf, REQUESTS } from './requests';
import { searchMemories } from './search';

const PENDING = 'pending_review';

const requestNow = (): ScanRequest => ({ now: new Date(), options: {} });

/** All that an agent can reach. It holds no review and no decision, and never writes in a root. */
export class AgentService {
  private readonly agents: AgentDirectory;
  private readonly readings = new Readings();
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    roots: string[],
    private readonly environment: Environment,
  ) {
    this.agents = new AgentDirectory(roots);
    for (const message of this.agents.collisions()) environment.notify(message);
  }

  /** Requests take turns, so that a burst of them holds one scan in memory. `client` is who asks, by its own account. */
  async ask(name: RequestName, input: unknown, client?: string): Promise<object> {
    const work = this.workFor(name, input, client);
    const answer = this.latest.then(work);
    this.latest = answer.catch(() => undefined);
    return answer;
  }

  private workFor(name: RequestName, input: unknown, client?: string): () => Promise<object> | object {
    switch (name) {
      case 'status':
        return this.status.bind(this, parsed(REQUESTS.status, input));
      case 'plan':
        return this.plan.bind(this, parsed(REQUESTS.plan, input));
      case 'dream':
        return this.dream.bind(this, parsed(REQUESTS.dream, input));
      case 'readPlan':
        return this.readPlan.bind(this, parsed(REQUESTS.readPlan, input));
      case 'contradictions':
        return this.contradictions.bind(this, parsed(REQUESTS.contradictions, input));
      case 'cycles':
        return this.cycles.bind(this, parsed(REQUESTS.cycles, input));
      case 'search':
        return this.search.bind(this, parsed(REQUESTS.search, input));
      case 'readNext': {
        const request = parsed(REQUESTS.readNext, input);
        return async () => {
          const workspace = this.openAgent(request.agentId);
          await readProject(workspace);
          return this.readings.next(workspace, request);
        };
      }
      case 'submitFindings': {
        const request = parsed(REQUESTS.submitFindings, input);
        return () => this.readings.submit(this.openAgent(request.agentId), request, client);
      }
    }
  }

  private async status({ agentId, offset, limit }: RequestOf<'status'>): Promise<object> {
    const roots = agentId ? [this.agents.rootOf(agentId)] : this.agents.roots;
    const end = offset + limit;
    const items: object[] = [];
    for (const root of roots.slice(offset, end))
      items.push({ agentId: this.agents.idOf(root), ...bounded(await this.statusOf(root)) });
    return { total: roots.length, next: end < roots.length ? end : null, items };
  }

  /** One root that cannot be read does not hide the others. */
  private async statusOf(root: string): Promise<object> {
    try {
      const workspace = this.open(root);
      const overview = await overviewOf(workspace, readSituation(workspace, requestNow()));
      const { layout, budget, stores, lastRun, nextRun } = overview;
      return {
        ...{ layout, stores, lastRun, nextRun },
        budget: budget && { unit: budget.unit, limit: budget.limit, used: budget.before },
        planIds: new RequestedPlans(workspace.state).ids(),
      };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  private async plan({ agentId }: RequestOf<'plan'>): Promise<object> {
    const workspace = this.openAgent(agentId);
    const planId = this.save(workspace, await scan(workspace, requestNow()));
    return { ...this.readPlan(REQUESTS.readPlan.parse({ planId })), status: PENDING };
  }

  private async dream({ agentId, cycleType }: RequestOf<'dream'>): Promise<object> {
    const workspace = this.openAgent(agentId);
    const { planner, cycle } = await dream(workspace, { ...requestNow(), cycleType });
    const planId = this.save(workspace, planner);
    if (cycle.error) throw new WinnowError('failed', `${cycle.error} Plan ${planId} holds what the others found.`);
    return { agentId, cycleType, stats: cycle.stats, status: PENDING, planId };
  }

  private readPlan({ planId, part, ...range }: RequestOf<'readPlan'>): object {
    for (const root of this.agents.roots) {
      const plans = new RequestedPlans(new RootState(this.environment.home, root));
      if (!plans.ids().includes(planId)) continue;
      const { now, layout, analysis, budget, proposals, contradictions, findings, dream: dreamt } = plans.read(planId);
      const lists = { proposals, contradictions, findings, insights: dreamt?.insights ?? [] };
      return {
        ...{ planId, agentId: this.agents.idOf(root), file: plans.fileOf(planId), now, layout, analysis, budget },
        ...(dreamt && { cycleType: dreamt.cycleType, stats: dreamt.stats }),
        counts: Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.length])),
        part,
        ...pageOf<object>(lists[part], range),
      };
    }
    throw new NotFound(`There is no plan "${planId}". Only the latest are kept: status lists them.`);
  }

  private async contradictions({ agentId, ...range }: RequestOf<'contradictions'>): Promise<object> {
    const workspace = this.openAgent(agentId);
    const planner = await scan(workspace, requestNow());
    return { agentId, ...pageOf(planner.plan(workspace.root, NO_DECISIONS).contradictions, range) };
  }

  private cycles({ agentId, ...range }: RequestOf<'cycles'>): object {
    return { agentId, ...pageOf(cyclesOf(this.openAgent(agentId)), range) };
  }

  private search({ agentId, query, limit }: RequestOf<'search'>): object {
    const workspace = this.openAgent(agentId);
    const { total, items } = pageOf(searchMemories(readSituation(workspace, requestNow()), query), { limit });
    if (items.length) workspace.state.addSearchHits(items.map(({ id }) => id));
    return { agentId, total, items };
  }

  private save({ root, state }: Workspace, planner: Planner): string {
    const plans = new RequestedPlans(state);
    const plan = withBasis(planner.plan(root, NO_DECISIONS), planner);
    const planId = plans.add(plan);
    this.environment.notify(
      `An agent asked for a plan of ${root}: ${count(plan.proposals.length, 'proposal')}. To review it: winnow diff "${plans.fileOf(planId)}" --approve all`,
    );
    return planId;
  }

  private openAgent(agentId?: string): Workspace {
    return this.open(this.agents.rootOf(agentId));
  }

  /** Even rolling back a dead run writes in the root, so that is left to the person's next command. */
  private open(root: string): Workspace {
    const workspace = workspaceAt(root, this.environment);
    if (workspace.state.openRuns().length === 0) return workspace;
    throw new WinnowError(
      'halted',
      `${root} has a run that is being written or was interrupted. Try again, or ask its owner to open it in Winnow.`,
    );
  }
}
