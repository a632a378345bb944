import { z } from 'zod';
import { CALLS, isMethod, type Reply, type WinnowApi } from '@shared/api';
import { dispatch } from '../dispatch';

const aboutRoot = z.object({ root: z.string().nullable() });

type Send = (line: string) => void;

interface Tab {
  /** More than one while a tunnel that dropped has yet to be noticed. */
  streams: Set<Send>;
  root: string | null;
  /** Another tab has since been given a newer review of that root. */
  isBehind: boolean;
}

/** The pages that share one server. Each has its own root watched, and those on one root see the same review. */
export class Tabs {
  private readonly tabs = new Map<string, Tab>();

  constructor(private readonly api: WinnowApi) {}

  get streams(): Send[] {
    return [...this.tabs.values()].flatMap(({ streams }) => [...streams]);
  }

  /** Returns a function to call when the stream has ended. */
  connect(id: string, send: Send): () => Promise<unknown> {
    const { streams } = this.tab(id);
    streams.add(send);
    return async () => {
      streams.delete(send);
      if (streams.size > 0) return;
      this.tabs.delete(id);
      await dispatch(this.api, 'watch', { root: null, viewer: id });
    };
  }

  async call(id: string, method: string, params: unknown): Promise<Reply<unknown>> {
    const root = aboutRoot.safeParse(params).data?.root;
    const tab = this.tab(id);
    if (method === 'watch' && root !== undefined) {
      // What happened before it watched is unknown to it.
      Object.assign(tab, { root, isBehind: this.others(tab, root).length > 0 });
      return dispatch(this.api, method, { root, viewer: id });
    }
    const reply = await dispatch(this.api, method, params);
    if (!reply.ok || !root || !isMethod(method) || !CALLS[method].changesReview) return reply;
    const { isBehind } = tab;
    tab.isBehind = false;
    // The plan is current because another tab made it. Deciding nothing returns it.
    if (reply.value === null) return isBehind ? dispatch(this.api, 'decide', { root }) : reply;
    for (const other of this.others(tab, root)) {
      other.isBehind = true;
      for (const send of other.streams) send(JSON.stringify({ type: 'root-changed', root }));
    }
    return reply;
  }

  private others(tab: Tab, root: string | null): Tab[] {
    return [...this.tabs.values()].filter((other) => other !== tab && other.root === root);
  }

  private tab(id: string): Tab {
    const tab = this.tabs.get(id) ?? { streams: new Set(), root: null, isBehind: false };
    this.tabs.set(id, tab);
    return tab;
  }
}
