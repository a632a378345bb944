import type { Threshold } from '../../contract/limits';

export const INDEX_LIMIT: Threshold = {
  key: 'indexLimit',
  label: 'MEMORY.md stays under',
  unit: 'bytes',
  default: 4096,
};

export const README_LIMIT: Threshold = {
  key: 'readmeLimit',
  label: 'A store’s README is oversized above',
  unit: 'bytes',
  default: 5120,
};

export const THEME_SIZE: Threshold = { key: 'themeSize', label: 'A theme takes at least', unit: 'lessons', default: 3 };
