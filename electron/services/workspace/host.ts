import type { WinnowEvent } from '@shared/api';
import type { Environment, Workspace } from './workspace';

/** What every group of calls is given. */
export interface Host {
  environment: Environment;
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
  /** Opens a root. Every call gets the same object for it, so what is cached by workspace lasts. */
  workspaceOf: (root: string) => Promise<Workspace>;
}
