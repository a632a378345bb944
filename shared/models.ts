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
