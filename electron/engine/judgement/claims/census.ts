/** In how many statements of a corpus each topic occurs, and each key. */
export class Census {
  /** How often it was asked. A verdict that was reached without it holds in any corpus. */
  consulted = 0;
  private readonly counts = new Map<string, number>();

  get size(): number {
    this.consulted++;
    return this.counts.size;
  }

  get(topic: string): number | undefined {
    this.consulted++;
    return this.counts.get(topic);
  }

  count(topic: string): void {
    this.counts.set(topic, (this.counts.get(topic) ?? 0) + 1);
  }
}
