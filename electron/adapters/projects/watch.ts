import { GitFolder } from './git-folder';

const EVERY_MS = 2000;

/** Calls back when a project's HEAD has moved. Returns a function that ends the watch. */
export function watchHead(folder: string | undefined, onMove: () => void): () => void {
  const repository = folder === undefined ? undefined : GitFolder.enclosing(folder);
  if (!repository) return () => undefined;
  let mark = repository.headMark();
  const timer = setInterval(() => {
    const before = mark;
    mark = repository.headMark();
    if (mark !== before) onMove();
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
