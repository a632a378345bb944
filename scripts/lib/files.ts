import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

/** Every file at or below a path, sorted; none when the path is missing. */
export function filesUnder(location: string): string[] {
  if (!existsSync(location)) return [];
  if (statSync(location).isFile()) return [location];
  return readdirSync(location, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}
