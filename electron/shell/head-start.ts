import type { Method, Params, Reply, Results } from '@shared/api';

type Call = (method: Method, params: unknown) => Promise<Reply<unknown>>;

function keyOf(method: Method, params: unknown): string {
  return JSON.stringify([method, Object.entries(params ?? {}).sort(([a], [b]) => a.localeCompare(b))]);
}

/** Makes the calls with which a window opens a root while that window still loads, and hands each reply over once. */
export class HeadStart {
  private replies = new Map<string, Promise<Reply<unknown>>>();

  constructor(private readonly callEngine: Call) {}

  async open(given: string): Promise<void> {
    const replies = (this.replies = new Map<string, Promise<Reply<unknown>>>());
    const ahead = async <M extends Method>(method: M, params: Params<M>): Promise<Results[M] | undefined> => {
      if (this.replies !== replies) return undefined;
      const pending = this.callEngine(method, params);
      replies.set(keyOf(method, params), pending);
      const reply = await pending;
      return reply.ok ? (reply.value as Results[M]) : undefined;
    };
    const root = (await ahead('openRoot', { root: given }))?.root;
    if (root === undefined) return;
    const [options] = await Promise.all([ahead('unfinishedOptions', { root }), ahead('history', { root })]);
    if (options) await ahead('scan', { root, ...options, meanwhile: true });
  }

  call(method: Method, params: unknown): Promise<Reply<unknown>> {
    const key = this.replies.size > 0 ? keyOf(method, params) : '';
    const reply = this.replies.get(key);
    this.replies.delete(key);
    // Once the window has begun a scan or turned to another root, what is left would be out of date.
    if (method === 'scan' || (method === 'openRoot' && !reply)) this.drop();
    return reply ?? this.callEngine(method, params);
  }

  drop(): void {
    this.replies = new Map();
  }
}
