import { spawnSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { expect } from '@playwright/test';
import { inProject } from '../../scripts/lib/project';

export const WINNOW = inProject('dist/cli/winnow.cjs');

const PRINT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak '.concat(process.resourceUsage().maxRSS)))";

export interface Timing {
  ms: number;
  peakMb: number;
}

/** A whole Node process, from its start to its exit. */
export function timeNode(
  args: string[],
  env: Record<string, string>,
  cwd?: string,
): Timing & { status: number | null } {
  const start = performance.now();
  const { stderr, status } = spawnSync(process.execPath, ['--import', PRINT_PEAK, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 30,
  });
  const peakKb = Number(/peak (\d+)\s*$/.exec(stderr.subarray(-200).toString())?.[1]);
  return { ms: performance.now() - start, peakMb: peakKb / 1024, status };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Prints a figure beside its yardstick. A missed target fails the benchmark, but not the measures after it. */
export function report(measure: string, value: number, limit: number, detail: string): void {
  const verdict = value <= limit ? 'met' : 'MISSED';
  console.log(
    `${measure}: ${value.toFixed(2)}, at most ${limit}: ${verdict} (${detail}; load ${loadavg()[0]?.toFixed(1)})`,
  );
  expect.soft(value, measure).toBeLessThanOrEqual(limit);
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}
