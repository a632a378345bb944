import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** By path, a file's text, or null to delete it. */
export type Files = Record<string, string | null>;

/** A real git repository, for memory to be checked against. */
export class ProjectFolder {
  constructor(readonly folder: string) {
    fs.mkdirSync(folder, { recursive: true });
    this.git('init', '--quiet', '--initial-branch=main');
  }

  git(...args: string[]): string {
    const owner = ['-c', 'user.name=Owner', '-c', 'user.email=owner@example.test', '-c', 'commit.gpgSign=false'];
    return execFileSync('git', [...owner, ...args], { cwd: this.folder, encoding: 'utf8' }).trim();
  }

  write(files: Files): void {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(this.folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (text === null) fs.rmSync(file);
      else fs.writeFileSync(file, text);
    }
    // As git does, leave no empty folder behind.
    const folders = Object.keys(files).flatMap((name) =>
      Array.from(name.matchAll(/\//g), ({ index }) => path.join(this.folder, name.slice(0, index))),
    );
    for (const folder of [...new Set(folders)].sort().reverse())
      if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }

  commit(files: Files, message = 'Work'): this {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--quiet', `--message=${message}`);
    return this;
  }
}

/** Where Claude Code keeps a project's sessions and memory. */
export function slugFolderOf(home: string, project: string): string {
  return path.join(home, '.claude', 'projects', project.replace(/[^a-z0-9]/gi, '-'));
}
