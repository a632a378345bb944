import type { Finding } from '@shared/plan';
import { instructionFindings } from '../instructions/start';
import type { InjectionKind } from '../secrets/injection';
import { isRedactable } from './redact';
import type { Situation } from '../contract/types';

const INJECTIONS: Record<InjectionKind, string> = {
  template:
    'This line holds a chat-template token or a tool call, which a model may take for a new message or an order.',
  invisible: 'This line holds invisible characters, so a model reads something that you do not see.',
  override: 'This line tells its reader to ignore earlier instructions.',
};

const CONFLICT_COPY =
  'A sync tool made this copy when two machines changed one file, so it is left alone. Move what the original lacks into it, and delete the copy.';

/** What can be wrong in any layout. */
export function commonFindings(
  situation: Situation,
  secrets: { path: string; line: number; label: string }[],
  shortfall?: string,
): Finding[] {
  const { disk, layout } = situation;
  // A project's instructions are full of examples. What looks like a secret there is masked, and not reported.
  const ofProject = disk.surroundings.instructions.filter(({ path, isGlobal }) => !isGlobal && disk.isOutside(path));
  const reported = secrets.filter(({ path }) => !ofProject.some((file) => file.path === path));
  const findings = reported.map(({ path, line, label }): Finding => {
    const message = `This looks like a secret (${label}). Move it to a password manager, and change it if this memory was ever shared.`;
    if (isRedactable(situation, disk, path)) return { kind: 'secret', path, line, message };
    return { kind: 'secret', path, line, message: `${message} Winnow does not redact this file.`, byHand: true };
  });
  if (shortfall) findings.push({ kind: 'analysis', path: layout.indexPath(disk) ?? '.', line: 1, message: shortfall });
  findings.push(...instructionFindings(disk));
  for (const path of disk.pathsWithInstructions()) {
    const { unreadable, readOnly, isConflictCopy } = disk.files.get(path)?.disk ?? {};
    const { problems, links, conflict, injections } = disk.outline(path);
    if (unreadable) findings.push({ kind: 'unreadable', path, line: 1, message: unreadable });
    if (isConflictCopy) findings.push({ kind: 'conflict', path, line: 1, message: CONFLICT_COPY });
    for (const { kind, line } of injections)
      findings.push({
        kind: 'injection',
        path,
        line,
        message: `${INJECTIONS[kind]} Remove it unless you put it there.`,
      });
    if (!disk.isRead(path) || disk.isOutside(path) || !layout.classify(disk, path)) continue;
    if (readOnly) findings.push({ kind: 'read-only', path, line: 1, message: readOnly });
    for (const problem of problems) findings.push({ kind: conflict ? 'conflict' : 'malformed', path, ...problem });
    for (const link of links) {
      if (!disk.links.isDead(path, link)) continue;
      const message = `The link to ${link.target} leads nowhere. Restore the file, or mend or remove the link.`;
      findings.push({ kind: 'dead-link', path, line: link.line, message });
    }
  }
  return findings;
}
