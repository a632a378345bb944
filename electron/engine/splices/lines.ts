/** Latin-1 keeps every byte, whatever the encoding. */
function linesOf(bytes: Bytes): string[] {
  const lines = Buffer.from(bytes ?? [])
    .toString('latin1')
    .split('\n');
  return lines.filter((line) => line.trim() !== '');
}

function tally(bytes: Bytes): (line: string) => number {
  const counts = new Map<string, number>();
  for (const line of linesOf(bytes)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return (line) => counts.get(line) ?? 0;
}

/** The lines of `bytes` that none of `known` has; null when there are none. */
export function linesOnlyIn(bytes: Bytes, known: Bytes[]): Bytes {
  const seen = new Set(known.flatMap(linesOf));
  const fresh = linesOf(bytes).filter((line) => !seen.has(line));
  return fresh.length ? Buffer.from(`${fresh.join('\n')}\n`, 'latin1') : null;
}

/** Whether a file, whatever else was done to it, has all that a write takes out and nothing that it puts in. */
export function lacksWrite(before: Bytes, after: Bytes, current: Bytes): boolean {
  const [was, wanted, is] = [tally(before), tally(after), tally(current)];
  const changed = [...linesOf(before), ...linesOf(after)].filter((line) => was(line) !== wanted(line));
  return changed.length > 0 && changed.every((line) => is(line) === was(line));
}

export type Bytes = Uint8Array | null;
