import { errorInfo } from '@shared/errors';
import type { ModelsProgress, ModelsStatus } from '@shared/models';
import { create } from 'zustand';
import { call } from './bridge';
import { notifyError } from './notices';
import { scan, useReview } from './review';
import { useWorkspace } from './workspace';

interface ModelsState {
  status: ModelsStatus | null;
  /** Null unless a download is under way. */
  progress: ModelsProgress | null;
  error: string | null;
}

export const useModels = create<ModelsState>(() => ({
  status: null,
  progress: null,
  error: null,
}));

export async function loadModelsStatus(): Promise<void> {
  useModels.setState({ status: await call('modelsStatus', {}) });
}

/** Downloads the models, or copies them from a folder. The open root is then looked at again with them. */
export async function installModels(from?: string): Promise<void> {
  useModels.setState({ progress: { done: 0, total: 0 }, error: null });
  try {
    useModels.setState({ status: await call('installModels', { from }), progress: null });
  } catch (error) {
    const { code, message } = errorInfo(error);
    useModels.setState({ progress: null, error: code === 'cancelled' ? null : message });
    return;
  }
  if (useWorkspace.getState().overview) await scan(useReview.getState().options);
}

export function cancelInstall(): void {
  call('cancelInstall', {}).catch(notifyError);
}
