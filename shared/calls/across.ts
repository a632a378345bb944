import { z } from 'zod';
import {
  type Comparison,
  correctionsSchema,
  type RootOutcome,
  type RootPreview,
  type SharedReadingStatus,
} from '../across';
import type { Exported, Origin, Packet, ReadingRequest, ReadingResult, Submission } from '../reading';
import type { RootListing } from '../review';
import type { Among } from './roots';
import { id, root, takes, takesLocally } from './types';

const answer = z.object({ id, corrections: correctionsSchema });
const request = z.object({
  /** The roots whose memory the person agrees to send together. No other is sent. */
  share: z.array(root),
  all: z.boolean().optional(),
  tell: z.string().trim().min(1).max(2000).optional(),
});

export const acrossCalls = {
  /** Where the listed agents disagree about their person, by the rules and by what a reader found. Sends nothing. */
  compareAgents: takes(z.object({})).andLocally<Among>().returns<Comparison>(),
  previewSettlement: takes(answer).andLocally<Among>().returns<RootPreview[]>(),
  /** One run in each root. A root that fails does not stop the others. */
  settleDisagreement: takes(answer.extend({ direct: z.boolean().optional() }))
    .writes()
    .andLocally<Among>()
    .returns<RootOutcome[]>(),
  /** "These do not disagree", until one of the lines changes. */
  dismissDisagreement: takes(z.object({ id, dismissed: z.boolean() }))
    .writes()
    .returns<null>(),
  /** Sends nothing, and remembers nothing. */
  sharedReadingStatus: takes(request).andLocally<{ now?: Date }>().returns<SharedReadingStatus>(),
  /** Sends to the reader that is set, with `shared-reading-progress` events, and remembers the consent for it. */
  readShared: takes(request).andLocally<{ now?: Date }>().returns<ReadingResult>(),
  stopSharedReading: takes(z.object({})).returns<null>(),
  /** To take to any chat. */
  sharedPackets: takes(request).writes().returns<Packet[]>(),
  submitSharedAnswer: takes(z.object({ answer: z.string() }))
    .writes()
    .andLocally<Origin>()
    .returns<Submission>(),
  /** The listed roots, without the samples. */
  comparedRoots: takesLocally().returns<RootListing[]>(),
  /** Rejects a folder that lies in a listed root, as `exportSharedPackets` would. */
  checkExportFolder: takesLocally<{ folder: string }>().returns<null>(),
  exportSharedPackets: takesLocally<ReadingRequest & { share: string[]; folder: string }>().returns<Exported>(),
};
