import type { rootCalls } from '@shared/calls/roots';
import type { Handlers } from '@shared/calls/types';
import type { RootOverview } from '@shared/review';
import { rememberRoot } from '../../adapters/state/recent-roots';
import { discoverRoots } from '../discover';
import { copySample, SAMPLES } from '../samples';
import type { Host } from './host';

export function rootHandlers({ environment: { home }, samples, sessionOf }: Host): Handlers<typeof rootCalls> {
  const open = async (root: string): Promise<RootOverview> => {
    const overview = await (await sessionOf(root)).overview();
    rememberRoot(home, overview.root);
    return overview;
  };
  return {
    listSamples: () => Promise.resolve(SAMPLES),
    openSample: async ({ layout }) => open(copySample(samples, home, layout)),
    listRoots: () => Promise.resolve(discoverRoots(home)),
    openRoot: ({ root }) => open(root),
  };
}
