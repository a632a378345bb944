import type { ReactNode } from 'react';
import { KindSelect } from './KindSelect';
import { useKinds } from './useKinds';

/** Nothing for a file that is not judged. */
export function SourceKind({ root, path }: { root: string; path: string }): ReactNode {
  const file = useKinds(root).value?.find((each) => each.path === path);
  return file && <KindSelect root={root} path={path} verdict={file} />;
}
