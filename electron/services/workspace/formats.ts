import { layoutByPlace } from '../../adapters/agents/installation';
import { formatByName } from '../../engine/formats/by-name';
import type { Formats } from '../../engine/formats/types';
import { layoutNamed } from '../../engine/layouts/registry';
import { Tree } from '../../engine/tree/tree';
import { layoutAt } from './detect';

/** The formats of a root's files, for work that goes by their bytes and has read no tree. */
export function formatsAt(root: string): Formats {
  // A root that has lost its files is still known by its place.
  const inPlace = layoutByPlace(root);
  const layout = layoutAt(root) ?? (inPlace && layoutNamed(inPlace));
  return layout?.formats?.(Tree.of({ files: [], unentered: [] })) ?? formatByName;
}
