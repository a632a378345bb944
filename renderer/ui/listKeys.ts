/** How many rows a key moves the focus of a list. */
export const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** The row so many below another, or else the last or first. */
export function stepped<Row>(rows: Row[], from: number, by: number): Row | undefined {
  return rows[Math.max(0, Math.min(rows.length - 1, from + by))];
}
