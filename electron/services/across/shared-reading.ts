import type { SharedReadingStatus } from '@shared/across';
import { WinnowError } from '@shared/errors';
import type { ReadingRequest } from '@shared/reading';
import { realFolderOf } from '../../adapters/agents/folders';
import { AcrossState } from '../../adapters/state/across-state';
import { checkedAcross, TASK, withLaterAcross } from '../../engine/across/by-reader';
import { readerSummary } from '../reading/reader';
import { readingStatus } from '../reading/reading';
import type { ReadingSource } from '../reading/source';
import type { Environment } from '../workspace/workspace';
import { comparedRoots, gather } from './compare';

/** The roots that the person agrees to send together, and no other. Without `share`, all: for checking an answer. */
export function sharedSource(environment: Environment, share?: string[]): ReadingSource {
  const known = comparedRoots(environment.home);
  const roots = share?.map((folder) => {
    const listing = known.find(({ root }) => root === (realFolderOf(folder) ?? folder));
    if (listing) return listing;
    throw new WinnowError('usage', `${folder} is not one of the agents that are compared. "winnow roots" lists them.`);
  });
  return {
    environment,
    store: new AcrossState(environment.home).reading,
    task: TASK,
    check: checkedAcross,
    withLater: withLaterAcross,
    look: (now) => {
      const { joint, mask } = gather(
        environment,
        known.filter((each) => roots?.includes(each) ?? true),
        now,
      );
      return { situation: joint.situation, ledger: joint.ledger, mask };
    },
  };
}

export function sharedReadingStatus(
  environment: Environment,
  share: string[],
  request: ReadingRequest,
): SharedReadingStatus {
  const status = readingStatus(sharedSource(environment, share), request);
  const agreed = new AcrossState(environment.home).choices().shared[status.reader?.destination ?? ''] ?? [];
  const roots = comparedRoots(environment.home).map(({ root, title }) => ({
    root,
    agent: title,
    isShared: agreed.includes(root),
  }));
  return { ...status, roots };
}

/** Consent is for one destination: another reader asks again. */
export function rememberConsent(home: string, share: string[]): void {
  const destination = readerSummary(home)?.destination;
  const roots = share.flatMap((folder) => realFolderOf(folder) ?? []);
  if (destination) new AcrossState(home).choose(({ shared }) => ({ shared: { ...shared, [destination]: roots } }));
}
