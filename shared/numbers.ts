/** Reads `0.8`, `"0.8"`, `0,8` and `80%` alike. */
export function parseNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  const match = typeof value === 'string' ? /^\s*([+-]?\d*[.,]?\d+)\s*(%?)\s*$/.exec(value.normalize('NFKC')) : null;
  return match ? Number(match[1]?.replace(',', '.')) / (match[2] ? 100 : 1) : undefined;
}
