import path from 'node:path';
import { expanded, inUserHome, realFolderOf } from './folders';

export function codexHome(): string {
  return expanded(process.env.CODEX_HOME) ?? inUserHome('.codex');
}

/** The home whose memory this root is. */
export function codexHomeOf(root: string): string | undefined {
  if (realFolderOf(path.join(codexHome(), 'memories')) === root) return codexHome();
  const home = path.dirname(root);
  return path.basename(root) === 'memories' && path.basename(home) === '.codex' ? home : undefined;
}
