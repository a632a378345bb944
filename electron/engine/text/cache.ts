/** What keeping one more result costs, in characters. */
const ENTRY_SIZE = 32;

/** Computes a value once for each text. Everything is forgotten when the texts outgrow `room` characters. */
export function cachedByText<V>(compute: (text: string) => V, room = 4_000_000): (text: string) => V {
  const known = new Map<string, V>();
  let used = 0;
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    if (used > room) {
      known.clear();
      used = 0;
    }
    const computed = compute(text);
    known.set(text, computed);
    used += text.length + ENTRY_SIZE;
    return computed;
  };
}
