import fs from 'node:fs';

const CHANGES = ['mkdir', 'writeFile', 'appendFile', 'chmod', 'link', 'rename', 'unlink', 'rm', 'rmdir'];
const READS = ['readFile', 'access'];

export interface FileOperation {
  name: string;
  /** For a rename or a link, the new name. */
  target: string;
  isChange: boolean;
  /** Leaves half of a `writeFile` on disk, as a full disk or a kill does. */
  tear: () => void;
}

/** Calls `before` ahead of this process's file operations, in a root and in Winnow's state. Returns how to stop. */
export function intercept(before: (operation: FileOperation) => void): () => void {
  const methods = fs as unknown as Record<string, (...args: unknown[]) => unknown>;
  const originals = { ...methods };
  let isInside = false;
  for (const name of [...CHANGES, ...READS]) {
    const original = originals[`${name}Sync`];
    methods[`${name}Sync`] = (...args) => {
      if (isInside) return original?.(...args);
      isInside = true;
      try {
        const target = String(args[name === 'rename' || name === 'link' ? 1 : 0]);
        const tear = (): void => {
          const content = args[1] as Uint8Array | string;
          if (name === 'writeFile') original?.(target, content.slice(0, content.length >> 1));
        };
        before({ name, target, isChange: CHANGES.includes(name), tear });
        return original?.(...args);
      } finally {
        isInside = false;
      }
    };
  }
  return () => {
    for (const name of [...CHANGES, ...READS]) Object.assign(fs, { [`${name}Sync`]: originals[`${name}Sync`] });
  };
}
