import fs from 'node:fs';
import path from 'node:path';
import { unique } from '../../engine/collections';
import type { Repository } from '../../engine/contract/project';

const USUAL_DEFAULTS = ['main', 'master', 'trunk'];

/** Empty for what is missing, or is no plain file: a named pipe would wait for a writer for ever. */
export function textAt(...parts: string[]): string {
  try {
    const file = path.join(...parts);
    return fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

/** A folder and those above it, innermost first. */
export function upFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upFrom(parent)];
}

/** What a repository's own files say, which takes no git process to learn. */
export class GitFolder {
  private readonly own: string;
  /** The same, except in a linked worktree. */
  private readonly common: string;

  private constructor(readonly top: string) {
    const pointer = /^gitdir: (.+)/.exec(textAt(top, '.git'))?.[1];
    this.own = path.resolve(top, pointer?.trim() ?? '.git');
    this.common = path.resolve(this.own, textAt(this.own, 'commondir').trim());
  }

  static enclosing(folder: string): GitFolder | undefined {
    const top = upFrom(folder).find((each) => fs.existsSync(path.join(each, '.git')));
    return top === undefined ? undefined : new GitFolder(top);
  }

  /** The working tree that the others were linked from. */
  get mainTop(): string {
    return path.basename(this.common) === '.git' ? path.dirname(this.common) : this.top;
  }

  get isShallow(): boolean {
    return this.shallow() !== '';
  }

  /** Changes when a shallow history is deepened. */
  shallow(): string {
    return textAt(this.common, 'shallow');
  }

  /** Changes whenever HEAD moves. Refs that are kept in tables cannot be read here, so the tables' names stand in. */
  headMark(): string {
    const head = textAt(this.own, 'HEAD').trim();
    const tables = unique([this.own, this.common]).map((folder) => textAt(folder, 'reftable', 'tables.list'));
    return (head.startsWith('ref: ') ? (this.ref(head.slice('ref: '.length)) ?? '') : head) + tables.join('');
  }

  /** The reflog shows what the default branch was called: it was renamed, or had a usual name that is now gone. */
  defaultBranch(): Repository['branch'] {
    const isBranch = (name: string): boolean => this.ref(`refs/heads/${name}`) !== undefined;
    const remote = /^ref: refs\/remotes\/origin\/(.+)/.exec(textAt(this.common, 'refs/remotes/origin/HEAD'))?.[1];
    const name = [remote ?? [], USUAL_DEFAULTS].flat().find(isBranch);
    if (name === undefined) return undefined;
    const reflog = textAt(this.common, 'logs/HEAD') + textAt(this.common, 'logs/refs/heads', name);
    const renames = reflog.matchAll(/\t[Bb]ranch: renamed refs\/heads\/(\S+) to refs\/heads\/(\S+)/g);
    const formerly = [
      ...Array.from(renames).flatMap(([, from = '', to]) => (to === name ? from : [])),
      ...USUAL_DEFAULTS.filter((usual) => reflog.includes(`\tcheckout: moving from ${usual} to `)),
    ];
    const isGone = (old: string): boolean => !isBranch(old) && this.ref(`refs/remotes/origin/${old}`) === undefined;
    return { name, formerly: unique(formerly).filter(isGone) };
  }

  private ref(name: string): string | undefined {
    const loose = textAt(this.common, name).trim();
    if (loose) return loose;
    const packed = textAt(this.common, 'packed-refs');
    const end = packed.indexOf(` ${name}\n`);
    return end < 0 ? undefined : packed.slice(packed.lastIndexOf('\n', end) + 1, end);
  }
}
