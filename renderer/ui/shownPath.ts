let shownPaths: Record<string, string> = {};

/** Those of the open root. They change only with it, and so with everything that shows a path. */
export function setShownPaths(paths: Record<string, string>): void {
  shownPaths = paths;
}

/** `~/.claude/CLAUDE.md` for `../../../CLAUDE.md`. A path within the root stays as it is. */
export function shownPath(path: string): string {
  return shownPaths[path] ?? path;
}
