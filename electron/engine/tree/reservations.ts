import { lastAtMost } from '../collections';
import type { Edit, Operation } from './operations';
import { foldersAbove, isContained } from './paths';
import type { Tree } from './tree';

/** Keeps the patches of one stage from colliding: the first to reserve a span or a name has it. */
export class Reservations {
  private readonly edits = new Map<string, { starts: number[]; edits: Edit[] }>();
  /** Edited, or where a deleted file's links go. */
  private readonly needed = new Set<string>();
  private readonly leaving = new Map<string, 'move' | 'delete'>();
  /** In lower case, since most desktops' file systems ignore case. */
  private readonly arriving = new Set<string>();

  constructor(private readonly tree: Tree) {}

  /** Reserves all of the operations, or none. */
  reserve(operations: Operation[]): boolean {
    if (!operations.every((operation) => this.isFree(operation))) return false;
    for (const operation of operations) this.take(operation);
    return true;
  }

  private isFree(operation: Operation): boolean {
    const { path } = operation;
    const isDeleted = this.leaving.get(path) === 'delete';
    switch (operation.op) {
      case 'edit':
        return this.tree.isRead(path) && !isDeleted && !this.overlaps(operation);
      case 'append':
        return this.tree.has(path) ? this.tree.isRead(path) && !isDeleted : this.isVacant(path);
      case 'create':
        return this.isVacant(path);
      case 'move':
        return this.mayLeave(path) && this.destinations(path, operation.to).every((to) => this.isVacant(to));
      case 'delete':
        return (
          this.mayLeave(path) &&
          this.filesAt(path).every((file) => !this.needed.has(file)) &&
          this.leaving.get(operation.redirect ?? '') !== 'delete'
        );
    }
  }

  private take(operation: Operation): void {
    const { op, path } = operation;
    if (op === 'edit' || op === 'append') this.needed.add(path);
    if (op === 'create') this.arriving.add(path.toLowerCase());
    if (op === 'move' || op === 'delete') for (const file of this.filesAt(path)) this.leaving.set(file, op);
    if (op === 'move') for (const to of this.destinations(path, operation.to)) this.arriving.add(to.toLowerCase());
    if (op === 'delete' && operation.redirect) this.needed.add(operation.redirect);
    if (op === 'edit') {
      const reserved = this.edits.get(path) ?? { starts: [], edits: [] };
      const index = lastAtMost(reserved.starts, operation.start) + 1;
      reserved.starts.splice(index, 0, operation.start);
      reserved.edits.splice(index, 0, operation);
      this.edits.set(path, reserved);
    }
  }

  private overlaps(edit: Edit): boolean {
    const { starts, edits } = this.edits.get(edit.path) ?? { starts: [], edits: [] };
    const near = edits.slice(Math.max(0, lastAtMost(starts, edit.start - 1) - 1), lastAtMost(starts, edit.end) + 1);
    return near.some((other) => {
      const isSame = other.start === edit.start && other.end === edit.end && other.text === edit.text;
      return other.start < edit.end && edit.start < other.end && !isSame && other.text + edit.text !== '';
    });
  }

  private mayLeave(path: string): boolean {
    const files = this.filesAt(path);
    return files.length > 0 && files.every((file) => !this.leaving.has(file));
  }

  private isVacant(path: string): boolean {
    const { unentered } = this.tree.surroundings;
    const isReachable = foldersAbove(path).every((folder) => !this.tree.has(folder) && !unentered.includes(folder));
    return isContained(path) && isReachable && this.tree.find(path) === null && !this.arriving.has(path.toLowerCase());
  }

  private filesAt(path: string): readonly string[] {
    return this.tree.has(path) ? [path] : this.tree.paths(path);
  }

  private destinations(path: string, to: string): string[] {
    return this.filesAt(path).map((file) => to + file.slice(path.length));
  }
}
