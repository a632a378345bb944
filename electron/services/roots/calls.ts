import type { rootCalls } from '@shared/calls/roots';
import type { Handlers } from '@shared/calls/types';
import type { RootOverview } from '@shared/review';
import { rememberRoot, setForgotten } from '../../adapters/state/recent-roots';
import type { ReviewHost } from '../review/host';
import { workspaceAt } from '../workspace/workspace';
import { agentStatus, listAgents } from './agents';
import { discoverRoots, namedRoots } from './discover';
import { sampleCopy, SAMPLES } from './samples';
import { openWorkspace } from '../workspace/open';

export function rootHandlers({ environment, samples, workspaceOf, sessionOf }: ReviewHost): Handlers<typeof rootCalls> {
  const { home } = environment;
  const open = async (root: string): Promise<RootOverview> => {
    const overview = await (await sessionOf(root)).overview();
    rememberRoot(home, overview.root);
    setForgotten(home, overview.root, false);
    // Among the others, its title may need more to tell it apart.
    const listed = discoverRoots(home).roots.find((each) => each.root === overview.root);
    return { ...overview, title: listed?.title ?? overview.title };
  };
  return {
    listSamples: () => Promise.resolve(SAMPLES),
    openSample: async ({ layout }) => open(sampleCopy(samples, home, layout)),
    listRoots: () => Promise.resolve(listAgents(home)),
    forgetRoot: ({ root, forgotten }) => {
      setForgotten(home, root, forgotten);
      return Promise.resolve(null);
    },
    agentStatus: async ({ root }) => agentStatus(await openWorkspace(root, environment)),
    noteBacklog: async ({ root, ...backlog }) => {
      (await sessionOf(root)).workspace.state.saveLastScan({ ...backlog, at: new Date().toISOString() });
      return null;
    },
    openRoot: ({ root }) => open(root),
    locateRoot: async ({ root }) => (await workspaceOf(root)).root,
    discoverRoots: () => Promise.resolve(discoverRoots(home)),
    namedRoots: ({ folders }) => Promise.resolve(namedRoots(folders, environment)),
    rememberRoots: ({ roots }) => {
      for (const root of roots.toReversed()) rememberRoot(home, root);
      return Promise.resolve(null);
    },
    truePaths: ({ folders }) => Promise.resolve(folders.map((folder) => workspaceAt(folder, environment).root)),
  };
}
