import type { Block } from './blocks';
import type { Lines } from './lines';

/** How Dropbox, Nextcloud, Syncthing, Seafile, Synology, pCloud, Resilio and rclone name the losing side of a clash. */
const MARKED_COPY =
  /[([][^()[\]]*(?:conflicted|conflict(?: copy)?(?=[)\]]| \d)|SFConflict|Konflikt|en conflicto|en conflit|in conflitto|em conflito|conflicterend|конфликт|冲突|衝突|競合|충돌)[^()[\]]*[)\]]|[._]sync-conflict-\d|_conflict-\d{8}|_\d{4}_\w*Conflict\b|\.conflict\d*(?=\.|$)/i;
/** iCloud, Google Drive and OneDrive only add a number, or the machine's name. */
const NUMBERED_COPY = /(?: \d{1,2}| ?\(\d{1,2}\)|-(?:DESKTOP|LAPTOP)-[A-Z\d]{7,8}|-[^/.]*MacBook[^/.]*)(?=\.\w+$)/;

/** `textOf` gives the text of the root's other files. A numbered file must open like its original: it may be a sequel. */
export function isConflictCopy(path: string, textOf: (path: string) => string | undefined): boolean {
  if (MARKED_COPY.test(path.slice(path.lastIndexOf('/') + 1))) return true;
  if (!NUMBERED_COPY.test(path)) return false;
  const [copy, original] = [path, path.replace(NUMBERED_COPY, '')].map((each) =>
    /^(?!---$).*\S.*/m.exec(textOf(each) ?? '')?.at(0),
  );
  return copy !== undefined && copy === original;
}

/** The line at which an unfinished merge begins. Markers inside code are taken for an example. */
export function openConflictIn(lines: Lines, blocks: Block[]): number | undefined {
  const lastEnd = lines.text.lastIndexOf('\n>>>>>>>');
  const code = blocks.filter(({ type }) => type === 'code');
  let next = 0;
  for (const { index } of lines.text.slice(0, Math.max(0, lastEnd)).matchAll(/^<{7}(?: |$)/gm)) {
    const line = lines.lineAt(index);
    while ((code[next]?.endLine ?? Infinity) < line) next++;
    if ((code[next]?.line ?? Infinity) > line) return line;
  }
  return undefined;
}
