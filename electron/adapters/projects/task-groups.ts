import path from 'node:path';
import { groupBy } from '../../engine/collections';
import { parseDocument } from '../../engine/documents/parse';
import { HANDBOOK } from '../../engine/layouts/codex/files';
import { codexHomeOf } from '../agents/codex';
import { expanded } from '../agents/folders';
import { textAt } from './git-folder';

/** Codex keeps all projects in one file. By heading, the folder of each task group that names exactly one. */
export function taskGroupFolders(root: string): Map<string, string> {
  const text = codexHomeOf(root) === undefined ? '' : textAt(root, HANDBOOK).replaceAll('\r\n', '\n');
  const groups = parseDocument(HANDBOOK, text).headings.filter(({ level }) => level === 1);
  const entries = [...groupBy(groups, (heading) => heading.text)].flatMap(([title, [group, namesake]]) => {
    const written = /^applies_to: *cwd=([^;\n]+)/m.exec(text.slice(group?.start, group?.sectionEnd))?.[1];
    const folder = written && (written.startsWith('~') || path.isAbsolute(written)) ? expanded(written) : undefined;
    return folder && !namesake ? [[title, folder] as const] : [];
  });
  return new Map(entries);
}
