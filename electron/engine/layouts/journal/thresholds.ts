import type { Threshold } from '../../contract/limits';

export const WINDOW: Threshold = { key: 'windowDays', label: 'Journals are distilled for', unit: 'days', default: 7 };

export const MEMORY_LIMIT: Threshold = {
  key: 'bootstrapMaxChars',
  label: 'OpenClaw loads of one file',
  unit: 'characters',
  default: 20_000,
  configuredAs: 'bootstrapMaxChars',
};

export const TOTAL_LIMIT: Threshold = {
  key: 'bootstrapTotalMaxChars',
  label: 'OpenClaw loads of all files together',
  unit: 'characters',
  default: 60_000,
  configuredAs: 'bootstrapTotalMaxChars',
};

export const USER_LIMIT: Threshold = {
  key: 'userMaxChars',
  label: 'OpenClaw loads of USER.md',
  unit: 'characters',
  default: 4000,
};
