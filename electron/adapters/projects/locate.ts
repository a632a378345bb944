import path from 'node:path';
import { probeOf } from '../disk/probe';

/** The folder that the agent works in with this memory. It may no longer exist. */
export function projectFolderOf(root: string, chosen?: string): string | undefined {
  if (chosen !== undefined) return chosen;
  const beside = probeOf(path.dirname(root));
  const sessions =
    path.basename(root) === 'memory' ? beside.list('').filter(({ name }) => name.endsWith('.jsonl')) : [];
  const cwd = sessions
    .map(({ name }) => /"cwd":\s*("(?:[^"\\]|\\.)*")/.exec(beside.head(name) ?? '')?.[1])
    .find(Boolean);
  if (cwd) return JSON.parse(cwd) as string;
  for (let folder = root; folder !== path.dirname(folder); folder = path.dirname(folder))
    if (
      probeOf(folder)
        .list('')
        .some(({ name }) => name === '.git')
    )
      return folder;
  return undefined;
}
