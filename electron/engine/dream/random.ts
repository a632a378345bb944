import { hashOf } from '../fingerprint';

/** A number in (0, 1) that depends on nothing but its key. */
export function drawFor(key: string): number {
  return (Number.parseInt(hashOf(key).slice(0, 12), 16) + 0.5) / 2 ** 48;
}

/** Each item has its own draw, so that an edit elsewhere in the root does not reshuffle a dream under review. */
export function sample<T extends { id: string }>(items: T[], amount: number, seed: number): T[] {
  return items
    .map((item) => ({ item, draw: drawFor(`${seed}:${item.id}`) }))
    .sort((a, b) => a.draw - b.draw)
    .slice(0, amount)
    .map(({ item }) => item);
}
