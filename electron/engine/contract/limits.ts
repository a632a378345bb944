/** A number that a person can set for each root. */
export interface Threshold {
  key: string;
  label: string;
  unit: string;
  default: number;
  /** The key in the agent's own configuration that takes the default's place. */
  configuredAs?: 'bootstrapMaxChars' | 'bootstrapTotalMaxChars' | 'memory_char_limit' | 'user_char_limit';
}

/** A write that the agent has staged, and that waits for the person to approve it in the agent's own software. */
export interface WaitingWrite {
  /** The file of the root that it goes to. */
  path: string;
  /** In order. `picks` is the text by which a step finds the entry that it replaces or removes. */
  steps: { picks?: string; writes?: string }[];
}

/** What the agent's own installation says of a root. */
export interface Configured {
  limits: Partial<Record<NonNullable<Threshold['configuredAs']>, number>>;
  waiting: WaitingWrite[];
  /** What could not be read, and what follows from that. */
  problems: string[];
}

/** The agent's own limit, where it has configured one. */
export function defaultOf(threshold: Threshold, { limits }: Configured): number {
  return (threshold.configuredAs && limits[threshold.configuredAs]) ?? threshold.default;
}
