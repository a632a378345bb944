import fs from 'node:fs';
import { watch } from 'chokidar';
import { causeOf } from './causes';
import { relativeTo } from './root-disk';
import { isOrdinary, MEMORY_FILE } from './snapshot';

const QUIET_MS = 300;
/** An agent that never pauses must not hide its changes for ever. */
const LONGEST_WAIT_MS = 3000;

interface WatchHooks {
  enters?: (folder: string) => boolean;
  /** Once for a burst of changes, and once at the start for what happened before the watch was ready. */
  onChange: () => void;
  onProblem: (cause: string) => void;
}

/** Watches the memory files that a snapshot would read. Returns a function that releases the watch. */
export function watchRoot(root: string, { enters, onChange, onProblem }: WatchHooks): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let dueBy: number | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    dueBy ??= Date.now() + LONGEST_WAIT_MS;
    const report = (): void => {
      dueBy = undefined;
      onChange();
    };
    timer = setTimeout(report, Math.max(0, Math.min(QUIET_MS, dueBy - Date.now())));
  };
  const ignored = (file: string, stats?: fs.Stats): boolean => {
    const name = relativeTo(root, file);
    if (!name || !stats) return false;
    if (stats.isDirectory()) return !name.split('/').every(isOrdinary) || enters?.(name) === false;
    return !MEMORY_FILE.test(name);
  };
  const watcher = watch(root, { ignored, ignoreInitial: true, ignorePermissionErrors: true, followSymlinks: false })
    .on('ready', changed)
    .on('all', changed)
    // A root that is moved away reports nothing else.
    .on('raw', () => {
      if (!fs.existsSync(root)) changed();
    })
    .on('error', (error) => {
      onProblem(causeOf(error));
    });
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
