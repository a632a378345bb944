import { useState } from 'react';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';

/** Whether to commit to git: the root's default, until the person chooses. */
export function useCommitChoice(): [boolean, (commit: boolean) => void] {
  const overview = useWorkspace((state) => state.overview);
  const usual = useCall('commitsByDefault', { root: overview?.root ?? '' }).value;
  const [chosen, choose] = useState<boolean>();
  return [overview?.inGit === true && (chosen ?? usual ?? false), choose];
}
