export interface ModelsStatus {
  state: 'missing' | 'installing' | 'ready' | 'damaged' | 'unsupported';
  folder: string;
  models: { name: string; purpose: string; bytes: number }[];
  /** The cause and the remedy, when they are damaged or cannot run here. */
  problem?: string;
}

export interface ModelsProgress {
  /** In bytes, over all models. */
  done: number;
  total: number;
}

/** How far the models are with inputs that they have not seen before. */
export interface Backlog {
  done: number;
  total: number;
}

export function describeBacklog({ done, total }: Backlog): string {
  return `${done.toLocaleString('en')} of ${total.toLocaleString('en')} texts read`;
}
