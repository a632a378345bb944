import type { WinnowEvent } from '@shared/api';
import type { ReviewSession } from './review/review-session';
import type { Environment } from './workspace/workspace';

/** What every group of calls is given. */
export interface Host {
  environment: Environment;
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
  sessionOf: (root: string) => Promise<ReviewSession>;
}
