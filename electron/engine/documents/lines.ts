import { lastAtMost } from '../collections';

/** Converts between offsets and 1-based lines. */
export class Lines {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
  }

  /** A final newline starts no further line. */
  get count(): number {
    return this.starts.at(-1) === this.text.length ? this.starts.length - 1 : this.starts.length;
  }

  lineAt(offset: number): number {
    return lastAtMost(this.starts, offset) + 1;
  }

  start(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** Without its newline. */
  content(line: number): string {
    const next = this.starts[line];
    return this.text.slice(this.start(line), next === undefined ? undefined : next - 1);
  }
}
