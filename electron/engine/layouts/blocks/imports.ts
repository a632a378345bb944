import type { ImportedFile } from '@shared/budget';
import { groupBy, unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import type { Span } from '../../documents/types';
import { replaceSpan } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import type { Operation } from '../../tree/operations';
import { stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { blocksOf, titleOf } from './block';
import { classify } from './places';

interface Import extends Span {
  /** The block's path, spelled as in the tree if it exists. */
  target: string;
  /** `@` or `@./`. */
  prefix: string;
  line: Span;
  /** What stands before it, if the line is there only for its sake. */
  bullet?: string;
}

const IMPORT = /(?<=^|\s)(@(?:\.\/)?)(core\/[^@`\n]{1,300}?\.md)(?![\w-])/gi;
const USES_IMPORTS = 'blocks:imports';

function importsIn(tree: Tree, file: string): Import[] {
  const imports: Import[] = [];
  let isFenced = false;
  for (const { 0: text, index } of tree.text(file).matchAll(/.*\n/g)) {
    if (/^\s*(?:```|~~~)/.test(text)) isFenced = !isFenced;
    const matches = isFenced || text.startsWith('<!--') ? [] : [...text.matchAll(IMPORT)];
    for (const { 0: whole, 1: prefix = '@', 2: written = '', index: column } of matches) {
      const target = written.replaceAll('\\ ', ' ');
      const before = matches.length === 1 ? text.slice(0, column) : undefined;
      imports.push({
        ...{ start: index + column, end: index + column + whole.length, prefix },
        target: tree.find(target) ?? target,
        line: { start: index, end: index + text.length },
        bullet: before?.match(/^\s*(?:[-*+]\s+)?$/)?.[0],
      });
    }
  }
  return imports;
}

/** Every core block and every import, in the order in which they load. */
export function imported(disk: Tree): ImportedFile[] {
  const targets = new Set(importsIn(disk, disk.find('CLAUDE.md') ?? 'CLAUDE.md').map(({ target }) => target));
  const blocks = disk.paths('core').filter((path) => classify(disk, path) !== null);
  return unique([...targets, ...blocks]).map((path) => {
    if (!disk.has(path)) return { path, bytes: 0, state: 'missing' };
    return { path, bytes: disk.size(path), state: targets.has(path) ? 'loaded' : 'not-imported' };
  });
}

/**
 * The `@core/` lines of CLAUDE.md, through which core blocks load. Each proposal carries its own edits to them, so
 * they are right for any subset of a plan.
 */
export class Imports {
  readonly file: string;
  readonly byTarget: Map<string, Import[]>;
  /** For a proposal that removes an import: notes that CLAUDE.md uses imports, in case this was the last one. */
  readonly remember: Draft['remember'];
  private readonly last?: Import;
  private readonly areUsed: boolean;

  constructor(context: RuleContext) {
    const { tree } = context;
    this.file = tree.find('CLAUDE.md') ?? 'CLAUDE.md';
    const all = importsIn(tree, this.file);
    this.byTarget = groupBy(all, ({ target }) => target);
    this.last = all.findLast(({ bullet }) => bullet !== undefined) ?? all.at(-1);
    this.areUsed = all.length > 0 || (tree.isRead(this.file) && context.recall(USES_IMPORTS) !== undefined);
    this.remember = this.areUsed ? { [USES_IMPORTS]: this.file } : undefined;
  }

  add(path: string): Operation[] {
    if (!this.areUsed || this.byTarget.has(path)) return [];
    const { file, last } = this;
    const text = `${last?.bullet ?? ''}${last?.prefix ?? '@'}${escaped(path)}\n`;
    return [
      last ? replaceSpan(file, { ...last.line, start: last.line.end }, text) : { op: 'append', path: file, text },
    ];
  }

  /** Within a sentence, the block's name stays. */
  remove(path: string): Operation[] {
    return (this.byTarget.get(path) ?? []).map((found) =>
      found.bullet === undefined ? replaceSpan(this.file, found, stemOf(path)) : replaceSpan(this.file, found.line, ''),
    );
  }

  /**
   * Removes the imports of merged blocks. If any was imported, `heir`, the block that they merge into, is imported
   * instead.
   */
  handOver(paths: string[], heir: string): Operation[] {
    const loaded = this.byTarget.has(heir) ? undefined : paths.find((path) => this.byTarget.has(path));
    const repointed = (this.byTarget.get(loaded ?? '') ?? []).map((found) =>
      replaceSpan(this.file, found, found.prefix + escaped(heir)),
    );
    return [...repointed, ...paths.filter((path) => path !== loaded).flatMap((path) => this.remove(path))];
  }
}

function escaped(path: string): string {
  return path.replaceAll(' ', '\\ ');
}

/** Mends what was out of step before this run. */
export const alignImports: Rule = {
  name: 'align-imports',
  *propose(context) {
    const { tree } = context;
    const imports = new Imports(context);
    const tally = [{ group: 'core', action: 'imports', count: 1 }];
    for (const [target, [first]] of imports.byTarget) {
      const isUnread = tree.surroundings.unentered.some((folder) => target.startsWith(`${folder}/`));
      if (tree.has(target) || isUnread || /[*<{]/.test(target)) continue;
      yield {
        kind: 'link',
        identity: ['dead import', target],
        title: `Remove the import of ${target}`,
        reason: `${imports.file} imports a block that is not there.`,
        risk: 'safe',
        sources: [tree.quote(imports.file, first)],
        operations: imports.remove(target),
        remember: imports.remember,
        tally,
      };
    }
    for (const block of blocksOf(context).filter(({ tier }) => tier === 'core')) {
      const operations = imports.add(block.path);
      if (operations.length === 0) continue;
      yield {
        kind: 'link',
        identity: ['missing import', tree.originPath(block.path)],
        title: `Import ${titleOf(context, block)}`,
        reason: `It is in core, but ${imports.file} has no line for it, so the agent never loads it.`,
        risk: 'review',
        sources: [tree.quote(block.path)],
        operations,
        tally,
      };
    }
  },
};
