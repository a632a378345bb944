import { addTo, lazy } from '../collections';
import { findReferences, unescaped } from '../documents/links';
import type { Document, Link, Span } from '../documents/types';
import type { Outline } from './outline';
import { folderOf, isInside, joinPath, relativePath, stemOf } from './paths';

/** What links need of a `Tree`. */
interface LinkedFiles {
  surroundings: { unentered: readonly string[]; linkBases: Readonly<Record<string, string>> };
  paths(): readonly string[];
  has(path: string): boolean;
  isFolder(path: string): boolean;
  isRead(path: string): boolean;
  find(path: string): string | null;
  text(path: string): string;
  document(path: string): Document;
  outline(path: string): Outline;
}

export interface Reference {
  from: string;
  link: Link;
}

interface Resolution {
  target: string;
  /** What the link is counted from. */
  anchor: 'file' | 'root' | 'name';
}

/** Where a tree's links lead, and how to write one. */
export class Links {
  private readonly inbound = lazy(() => {
    const inbound = new Map<string, Reference[]>();
    for (const from of this.tree.paths()) {
      for (const link of this.tree.isRead(from) ? this.tree.outline(from).links : []) {
        const target = this.resolve(from, link);
        if (target !== null) addTo(inbound, target, { from, link });
      }
    }
    return inbound;
  });

  private readonly names = lazy(() => {
    const notes = this.tree.paths().filter((path) => /\.md$/i.test(path));
    const names = new Map<string, string>();
    for (const path of notes.toReversed()) {
      const { name } = this.tree.outline(path);
      if (name) names.set(wikiName(name), path);
    }
    for (const path of notes.toReversed()) names.set(wikiName(stemOf(path)), path);
    return names;
  });

  constructor(private readonly tree: LinkedFiles) {}

  /** The file or folder that a link leads to. */
  resolve(from: string, link: Link): string | null {
    return this.resolution(from, link)?.target ?? null;
  }

  /** Every link to a file or folder. */
  to(path: string): readonly Reference[] {
    return this.inbound().get(path) ?? [];
  }

  /** A link that leaves the root, or enters a folder that was not read, is not known to be dead. */
  isDead(from: string, link: Link): boolean {
    if (this.resolve(from, link) !== null) return false;
    if (link.kind === 'wiki') return true;
    const written = decoded(link.target);
    if (link.kind === 'path') {
      // Most paths in backticks are of other projects, or patterns.
      const isOurs = this.tree.isFolder(written.split('/')[0] ?? '') && /\.md$/i.test(written);
      if (!isOurs || /YYYY|\.\.\./.test(written)) return false;
    }
    const path = joinPath(link.kind === 'path' ? '' : this.baseOf(from), written);
    const isUnread = this.tree.surroundings.unentered.some((folder) => path === folder || isInside(folder, path));
    return !/^(?:\.\.|[/~])/.test(path) && !/^[/~]/.test(written) && !isUnread;
  }

  /** The target of a new Markdown link from one file to another. */
  href(from: string, to: string): string {
    return escaped(relativePath(this.baseOf(from), to));
  }

  /** A link's target, in its own style, once it stands in the file `newFrom` and what it led to is at `newTarget`. */
  retarget({ from, link }: Reference, newFrom: string, newTarget?: string): string {
    const found = this.resolution(from, link);
    if (!found) return this.rebaseUnresolved({ from, link }, newFrom);
    const target = newTarget ?? found.target;
    if (target === found.target && (found.anchor !== 'file' || this.baseOf(from) === this.baseOf(newFrom)))
      return link.target;
    if (found.anchor === 'name') {
      const byStem = wikiName(link.target) === wikiName(stemOf(found.target));
      const keepsName = byStem ? stemOf(target) === stemOf(found.target) : !this.tree.has(target);
      return keepsName ? link.target : stemOf(target);
    }
    let path = found.anchor === 'root' ? target : relativePath(this.baseOf(newFrom), target);
    if (link.kind === 'wiki' && !/\.md$/i.test(link.target)) path = path.replace(/\.md$/i, '');
    const prefix = path.startsWith('.') ? '' : (/^\.?\//.exec(link.target)?.[0] ?? '');
    const suffix = link.target.endsWith('/') && !this.tree.has(target) ? '/' : '';
    const isEscaped = link.kind === 'markdown' && !link.target.includes(' ');
    return prefix + (isEscaped ? escaped(path) : path) + suffix;
  }

  /** A span of one file's text, with its links rewritten so that they lead to the same places from another. */
  carry(from: string, span: Span, to: string): string {
    const text = this.tree.text(from);
    const { links, statements, definitions } = this.tree.document(from);
    const isWithin = ({ start, end }: Span): boolean => span.start <= start && end <= span.end;
    const rewrites = links.filter(isWithin).map((link) => ({ ...link, text: this.retarget({ from, link }, to) }));
    // A definition stays behind, so a link that relies on one takes its address along.
    const references = (definitions && from !== to ? statements : [])
      .filter(isWithin)
      .flatMap((statement) => findReferences(text, statement, definitions))
      .map(({ href, ...place }) => ({ ...place, text: `(${this.carryAddress(from, href, to)})` }));
    let carried = '';
    let read = span.start;
    for (const rewrite of [...rewrites, ...references].sort((a, b) => a.start - b.start)) {
      carried += text.slice(read, rewrite.start) + rewrite.text;
      read = rewrite.end;
    }
    return carried + text.slice(read, span.end);
  }

  private carryAddress(from: string, href: string, to: string): string {
    const [path = '', anchor] = href.split(/(?=#)/);
    const link = this.tree.document(from).links.find(({ target }) => unescaped(target) === path);
    return (link ? this.retarget({ from, link }, to) + (anchor ?? '') : href).replaceAll(' ', '%20');
  }

  private resolution(from: string, link: Link): Resolution | null {
    const { tree } = this;
    const anchors: ('file' | 'root')[] = link.kind === 'markdown' ? ['file', 'root'] : ['root', 'file'];
    if (link.kind !== 'wiki' || link.target.includes('/')) {
      for (const anchor of link.target.startsWith('/') ? (['root'] as const) : anchors) {
        for (const written of new Set([link.target, decoded(link.target)])) {
          const path = joinPath(anchor === 'file' ? this.baseOf(from) : '', written.replace(/^\//, ''));
          const target = tree.find(path) ?? (link.kind === 'path' ? null : tree.find(`${path}.md`));
          if (target !== null) return { target, anchor };
        }
      }
    }
    const named = link.kind === 'wiki' ? this.names().get(wikiName(link.target)) : undefined;
    return named === undefined ? null : { target: named, anchor: 'name' };
  }

  /** What lies outside the root cannot be seen, but a link to it must still lead there. */
  private rebaseUnresolved({ from, link }: Reference, newFrom: string): string {
    const [oldBase, newBase] = [this.baseOf(from), this.baseOf(newFrom)];
    if (link.kind !== 'markdown' || oldBase === newBase || /^[/~]/.test(link.target)) return link.target;
    const path = joinPath(oldBase, link.target);
    return path.startsWith('..') ? joinPath(relativePath(newBase, ''), path) : relativePath(newBase, path);
  }

  private baseOf(path: string): string {
    return this.tree.surroundings.linkBases[path] ?? folderOf(path);
  }
}

/** Names that differ only in case, or in `-`, `_` and spaces, are one. */
export function wikiName(name: string): string {
  return name.normalize().trim().toLowerCase().replace(/\.md$/, '').replace(/[_ ]/g, '-');
}

function decoded(target: string): string {
  try {
    return decodeURIComponent(unescaped(target));
  } catch {
    return unescaped(target);
  }
}

function escaped(path: string): string {
  return path.replace(/[ ()<>#%"]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}
