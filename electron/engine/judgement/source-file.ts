import type { Document } from '../documents/types';
import { hashOf } from '../fingerprint';
import type { Tree } from '../tree/tree';
import { type ChosenKind, kindsOf } from './kinds';
import type { FileRole, SourceFile } from './types';

export function sourceFileOf(
  tree: Tree,
  path: string,
  role: FileRole,
  distilled = false,
  chosen?: ChosenKind,
): SourceFile {
  const text = tree.text(path);
  const kinds = kindsOf(path, role, () => tree.document(path), chosen);
  return {
    ...role,
    id: hashOf(JSON.stringify([tree.files.get(path)?.content?.id ?? text, role, kinds])),
    path,
    text,
    get document(): Document {
      return tree.document(path);
    },
    links: tree.outline(path).links,
    secrets: tree.secrets(path),
    kinds,
    distilled,
  };
}
