import path from 'node:path';
import { WinnowError } from '@shared/errors';
import { realFolderOf } from '../../adapters/agents/folders';
import { groupBy, unique } from '../../engine/collections';
import { NotFound } from './requests';

/** The roots that are served, by `agentId`: a folder's name, or its whole path where two share a name. */
export class AgentDirectory {
  readonly roots: string[];
  private readonly byName: Map<string, string[]>;

  constructor(folders: string[]) {
    this.roots = unique(folders.map((folder) => realFolderOf(folder) ?? path.resolve(folder)));
    this.byName = groupBy(this.roots, (root) => path.basename(root));
  }

  idOf(root: string): string {
    const name = path.basename(root);
    return this.byName.get(name)?.length === 1 ? name : root;
  }

  /** Without an id, the one root that is served. */
  rootOf(agentId?: string): string {
    if (agentId === undefined) {
      if (this.roots.length === 1 && this.roots[0]) return this.roots[0];
      throw new WinnowError('usage', `Say whose memory this is, with "agentId". ${this.choices()}`);
    }
    // An agent may know its folder by a symlink, or with a closing slash.
    const folder = path.isAbsolute(agentId) ? (realFolderOf(agentId) ?? agentId) : agentId;
    if (this.roots.includes(folder)) return folder;
    const named = this.byName.get(agentId) ?? [];
    if (named.length > 1) throw new WinnowError('usage', collision(agentId, named));
    if (named[0]) return named[0];
    throw new NotFound(`There is no agent "${agentId}". ${this.choices()}`);
  }

  collisions(): string[] {
    return [...this.byName].filter(([, roots]) => roots.length > 1).map(([name, roots]) => collision(name, roots));
  }

  private choices(): string {
    const known = this.roots.map((root) => this.idOf(root)).join(', ');
    return known ? `Use one of: ${known}.` : 'No root is served.';
  }
}

function collision(name: string, roots: string[]): string {
  return `${roots.length} roots are in folders named "${name}", so each has its whole path as its agentId: ${roots.join(', ')}.`;
}
