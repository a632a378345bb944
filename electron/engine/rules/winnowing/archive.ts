import { shorten } from '@shared/wording';
import type { Threshold } from '../../contract/limits';
import type { Span } from '../../documents/types';
import type { Append, Operation } from '../../tree/operations';
import { nameOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { freePath, removeStatement } from '../edits';
import { cutLines } from '../move-passages';
import type { Archive, Rule, RuleContext } from '../../contract/types';
import { whyFileEnded, whyLineEnded, whySectionEnded } from './ended';
import { holdsPin, winnowableFiles } from './files';

export const GRACE: Threshold = {
  key: 'reminderDays',
  label: 'What has expired is kept for',
  unit: 'days',
  default: 7,
};

interface Ended extends Span {
  title: string;
  why: string;
  /** The heading that it goes under, unless it brings its own. */
  section?: string;
}

function endedIn(context: RuleContext, path: string): Ended[] {
  const { tree, today, layout } = context;
  const { headings, statements, links } = tree.document(path);
  const source = tree.text(path);
  const grace = context.threshold(GRACE);
  const isLoaded = layout.classify(tree, path)?.role === 'index';
  const sections = (isLoaded ? headings : []).flatMap((heading): Ended | [] => {
    const { start, sectionEnd: end, level, text } = heading;
    const why = level > 1 && whySectionEnded(heading, source.slice(heading.end, end), today, grace);
    // The agent finds its notes through their pointers.
    const navigates = (): boolean =>
      links.some((link) => link.start >= start && link.start < end && tree.links.resolve(path, link));
    return why && !navigates() ? { start, end, why, title: text } : [];
  });
  const lines = statements.flatMap((statement): Ended | [] => {
    const { extent, text, parents, headings: above } = statement;
    const isWhole = source[extent.end - 1] === '\n' && parents.length === 0 && statement.links.length === 0;
    const why = isWhole && whyLineEnded(statement, today, grace);
    return why ? { ...extent, why, title: text, section: above.at(-1) ?? path } : [];
  });
  const all = [...sections, ...lines];
  const isInside = (inner: Ended): boolean =>
    sections.some((outer) => outer !== inner && outer.start <= inner.start && inner.end <= outer.end);
  return all.filter(
    (each) =>
      !isInside(each) && !holdsPin(context, path, each) && !context.holdsSecret(source.slice(each.start, each.end)),
  );
}

const expiredIn = (folder: string): string => `${folder}/expired.md`;

/** Copies lines word for word to the archive. */
export function archiving(tree: Tree, folder: string, from: string, lines: Span & { section?: string }): Append {
  const path = expiredIn(folder);
  return {
    op: 'append',
    path,
    section: lines.section,
    text: tree.links.carry(from, lines, path),
    template: '# Expired and finished\n',
  };
}

/** Takes lines and sections that have expired or are finished out of long-term memory, word for word. */
export function archivePassages({ folder, remember }: Archive): Rule {
  return {
    name: 'archive-passages',
    *propose(context) {
      const { tree, layout } = context;
      const to = folder && expiredIn(folder(tree));
      for (const path of winnowableFiles(context).filter((each) => context.kindOf(each) === 'standing')) {
        for (const ended of endedIn(context, path)) {
          const { title, why, start, end } = ended;
          const words = tree.text(path).slice(start, end);
          const operations: Operation[] = [cutLines(tree.text(path), path, ended)];
          if (folder) operations.push(archiving(tree, folder(tree), path, ended));
          const leaving = tree.document(path).statements.filter((each) => each.start >= start && each.start < end);
          yield {
            kind: to ? 'archive' : 'prune',
            identity: [tree.originPath(path), words.trim()],
            title: `${to ? 'Archive' : 'Remove'} “${shorten(title)}”`,
            reason: `It ${why}.${to ? ` It moves word for word to ${to}.` : ''}`,
            risk: 'review',
            sources: [tree.quote(path, { start, end: start + words.trimEnd().length })],
            operations,
            requires: context.disk.text(tree.originPath(path)).includes(words.trim()) ? [] : tree.changedBy(path),
            remember: remember?.(
              leaving.map(({ text }) => text),
              context,
            ),
            tally: [{ group: layout.classify(tree, path)?.store ?? '', action: to ? 'archived' : 'pruned', count: 1 }],
          };
        }
      }
    },
  };
}

/** The lines of the index that do nothing but point to a file and sum it up. */
export function pointerCuts(context: Pick<RuleContext, 'tree' | 'layout' | 'isPinned'>, path: string): Operation[] {
  const { tree, layout } = context;
  const index = layout.indexPath(tree);
  if (index === null) return [];
  return tree.document(index).statements.flatMap((statement) => {
    const [link, ...others] = statement.links;
    const isPointer =
      link?.whole.start === statement.start && others.length === 0 && tree.links.resolve(index, link) === path;
    const mayGo =
      isPointer && statement.kind === 'bullet' && !statement.hasChildren && !context.isPinned(index, statement);
    return mayGo ? removeStatement(tree, index, statement) : [];
  });
}

/** Moves a note that has expired or calls itself finished into the archive, and takes it off the index. */
export function archiveNotes({ folder, remember }: Archive & Required<Pick<Archive, 'folder'>>): Rule {
  return {
    name: 'archive-notes',
    *propose(context) {
      const { tree, layout, today } = context;
      const taken = new Set<string>();
      for (const path of tree.paths()) {
        const file = tree.isRead(path) && !path.startsWith(`${folder(tree)}/`) ? layout.classify(tree, path) : null;
        if (file?.role !== 'store' || /(?:^|\/)_?archive/i.test(path) || context.kindOf(path) === 'reference') continue;
        const document = tree.document(path);
        const why = whyFileEnded(path, document, tree.text(path), today);
        if (!why || document.problems.length > 0 || context.isPinned(path)) continue;
        const to = freePath(tree, `${folder(tree)}/${nameOf(path)}`, taken);
        const cuts = pointerCuts(context, path);
        yield {
          kind: 'archive',
          identity: [tree.originPath(path), tree.originHash(path)],
          title: `Archive ${path}`,
          reason: `It ${why}. It moves whole to ${to}${cuts.length > 0 ? ', and its line leaves the index' : ''}.`,
          risk: 'review',
          sources: [tree.quote(path)],
          operations: [...cuts, { op: 'move', path, to }],
          remember: remember?.(
            document.statements.map(({ text }) => text),
            context,
          ),
          tally: [{ group: file.store, action: 'archived', count: 1 }],
        };
      }
    },
  };
}
