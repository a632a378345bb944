import v8 from 'node:v8';

const LARGE_ROOT = 50_000;

/** V8 lets garbage pile up to a multiple of what is live. In a large root that is a quarter of the peak. */
export function fitHeapTo(statements: number): void {
  if (statements > LARGE_ROOT) v8.setFlagsFromString('--heap-growing-percent=15');
}
