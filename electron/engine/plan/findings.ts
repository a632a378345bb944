import type { Finding } from '@shared/plan';
import type { Situation } from '../rules/types';

/** What can be wrong in any layout. */
export function commonFindings(
  { disk, layout }: Situation,
  secrets: { path: string; line: number; label: string }[],
  shortfall?: string,
): Finding[] {
  const findings = secrets.map(({ path, line, label }): Finding => {
    const message = `This looks like a secret (${label}). Move it to a password manager, and change it if the root was ever shared.`;
    return { kind: 'secret', path, line, message };
  });
  if (shortfall) findings.push({ kind: 'analysis', path: layout.indexPath(disk) ?? '.', line: 1, message: shortfall });
  for (const path of disk.paths()) {
    const { unreadable, readOnly } = disk.files.get(path)?.disk ?? {};
    if (unreadable) findings.push({ kind: 'unreadable', path, line: 1, message: unreadable });
    if (!disk.isRead(path) || !layout.classify(disk, path)) continue;
    if (readOnly) findings.push({ kind: 'read-only', path, line: 1, message: readOnly });

    const { problems, links } = disk.document(path);
    for (const problem of problems) findings.push({ kind: 'malformed', path, ...problem });
    for (const link of links) {
      if (!disk.links.isDead(path, link)) continue;
      const message = `The link to ${link.target} leads nowhere. Restore the file, or mend or remove the link.`;
      findings.push({ kind: 'dead-link', path, line: link.line, message });
    }
  }
  return findings;
}
