import fs from 'node:fs';
import path from 'node:path';

/** Stands in for an agent's `apply_patch` tool, and is as strict: a hunk matches once, and a new path is free. */
export function applyPatch(root: string, message: string): void {
  const body = /^\*\*\* Begin Patch\n([^]*)^\*\*\* End Patch$/m.exec(message)?.[1];
  if (!body) throw new Error('There is no envelope.');
  for (const section of body.split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m)) {
    const [, verb, name = '', moved, rest = ''] =
      /^\*\*\* (\w+) File: (.+)\n(?:\*\*\* Move to: (.+)\n)?([^]*)$/.exec(section) ?? [];
    const [from, to] = [path.join(root, name), path.join(root, moved ?? name)];
    const text = verb === 'Add' ? rest.replaceAll(/^\+/gm, '') : updated(fs.readFileSync(from, 'utf8'), rest);
    if (verb !== 'Add') fs.rmSync(from);
    if (verb === 'Delete') continue;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.writeFileSync(to, text, { flag: 'wx' });
  }
}

function updated(text: string, hunks: string): string {
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  let start = 0;
  for (const hunk of hunks.split(/^@@\n/m).slice(1)) {
    const rows = hunk.split('\n').slice(0, -1);
    const isAtEnd = rows.at(-1) === '*** End of File' && Boolean(rows.pop());
    if (rows.some((row) => !/^[ +-]/.test(row))) throw new Error(`A line has no mark:\n${hunk}`);
    const side = (other: string): string[] => rows.flatMap((row) => (row.startsWith(other) ? [] : row.slice(1)));
    const [old, next] = [side('+'), side('-')];
    const first = isAtEnd ? lines.length - old.length : start;
    const matches = (at: number): boolean => at >= first && old.every((line, index) => lines[at + index] === line);
    const [at, ...others] = old.length ? [...lines.keys()].filter(matches) : [lines.length];
    if (at === undefined || others.length) throw new Error(`A hunk does not match exactly once:\n${hunk}`);
    lines.splice(at, old.length, ...next);
    start = at + next.length;
  }
  return lines.map((line) => `${line}\n`).join('');
}
