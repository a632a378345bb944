import path from 'node:path';

const PROJECT_ROOT = path.resolve(import.meta.dirname, '../..');

/** An absolute path inside the checkout. */
export function inProject(...segments: string[]): string {
  return path.join(PROJECT_ROOT, ...segments);
}
