import { WinnowError } from '@shared/errors';

const MB = 1024 * 1024;

/** Every bound on what Winnow reads. All are far above real use, and `docs/safety.md` states them. */
export const LIMITS = {
  /** A file past one of these is left alone with a finding, so that it cannot stop the care of the others. */
  file: { bytes: 16 * MB, lines: 1_000_000 },
  /** A root past one of these halts the run. Bytes and lines are those of the memory files that are read. */
  root: { files: 100_000, statements: 500_000, bytes: 256 * MB, lines: 5_000_000 },
  /** Deeper bullets are read as siblings at this depth. */
  bulletNesting: 32,
  /** Front matter past one of these is a finding, and the body below it is still read. */
  frontMatter: { characters: 65_536, lines: 2_000, nesting: 64, aliases: 100 },
} as const;

export type RootLimits = Record<keyof typeof LIMITS.root, number>;

/** Counts what a root holds while it is read, and halts as soon as that is too much. */
export class RootMeter {
  readonly used: RootLimits = { files: 0, statements: 0, bytes: 0, lines: 0 };

  constructor(
    private readonly root: string,
    private readonly limits: RootLimits = LIMITS.root,
  ) {}

  add(unit: keyof RootLimits, amount: number, path: string): void {
    this.used[unit] += amount;
    if (this.used[unit] <= this.limits[unit]) return;
    throw new WinnowError(
      'halted',
      `${this.root} holds more than ${inWords(this.limits[unit], unit)}, which is past Winnow's limit (reached at ${path}). ` +
        `Nothing was written. Open the agent's own folder, or move old files out of it.`,
    );
  }
}

/** Why a file is left alone, if it is too large. */
export function oversize(unit: keyof typeof LIMITS.file, amount: number): string | undefined {
  if (amount <= LIMITS.file[unit]) return undefined;
  return `It holds more than ${inWords(LIMITS.file[unit], unit)}, which is past the limit for one file, so it is left alone. Split it.`;
}

function inWords(amount: number, unit: string): string {
  return unit === 'bytes' ? `${amount / MB} MB of text` : `${amount.toLocaleString('en-US')} ${unit}`;
}
