import type { Finding } from '@shared/plan';
import { fingerprint } from '../fingerprint';
import { findSecrets, overwritten } from './secrets';
import { REDACTED } from './types';

/**
 * An id for each secret of a file, in order. It comes from the line as redaction would leave it, so it tells nothing
 * about the value, and outlasts edits of other lines and the redaction of its neighbours.
 */
export function secretIds(path: string, text: string): string[] {
  const secrets = findSecrets(text);
  const redacted = overwritten(text, secrets, REDACTED);
  const ids: string[] = [];
  const seen = new Map<string, number>();
  let [lineStart, shrunk] = [0, 0];
  for (const line of secrets.length ? redacted.split('\n') : []) {
    const repeat = seen.get(line) ?? 0;
    seen.set(line, repeat + 1);
    let lineId: string | undefined;
    for (let next = secrets[ids.length]; next; next = secrets[ids.length]) {
      const column = next.start - shrunk - lineStart;
      if (column > line.length) break;
      lineId ??= fingerprint(path, line, String(repeat));
      ids.push(fingerprint(lineId, String(column)));
      shrunk += next.end - next.start - REDACTED.length;
    }
    lineStart += line.length + 1;
  }
  return ids;
}

/** Gives each finding of a secret its id. Those of one file are in the file's order. */
export function withSecretIds(findings: Finding[], tree: { text(path: string): string }): Finding[] {
  const unused = new Map<string, string[]>();
  return findings.map((finding) => {
    const { kind, path } = finding;
    if (kind !== 'secret') return finding;
    const ids = unused.get(path) ?? secretIds(path, tree.text(path)).reverse();
    unused.set(path, ids);
    return { ...finding, id: ids.pop() };
  });
}
