import type { Point } from './layout';
import type { Theme } from './theme';

const CELL = 6;
const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

interface Style {
  colour: string;
  size: number;
  weight: number;
  width: number;
}

/** Writes labels in the order given, and leaves out any that would touch an earlier one. */
export class Labels {
  private readonly taken = new Set<number>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly theme: Theme,
  ) {}

  /** Keeps labels off a dot. */
  reserve({ x, y }: Point, radius: number): void {
    for (const cell of cells(x - radius, y - radius, radius * 2, radius * 2)) this.taken.add(cell);
  }

  /** Writes below `at`, or else above it, `clearance` away. With no clearance it is centred on `at`. False without room. */
  write(text: string, at: Point, clearance: number, { colour, size, weight, width }: Style): boolean {
    const { context, theme } = this;
    const isFree = (cell: number): boolean => !this.taken.has(cell);
    // Measuring text is the dear part, so a crowded spot is turned down first.
    if (![1, -1].some((side) => cells(at.x - 20, at.y + side * (clearance + 4), 40, 0).every(isFree))) return false;
    context.font = `${weight} ${size}px ${theme.font}`;
    const lines = this.wrap(text, width);
    const across = Math.max(...lines.map((line) => context.measureText(line).width)) + 6;
    const leading = size + 3;
    const down = lines.length * leading;
    for (const top of clearance ? [at.y + clearance, at.y - clearance - down] : [at.y - down / 2]) {
      const box = cells(at.x - across / 2, top, across, down);
      if (!box.every(isFree)) continue;
      for (const cell of box) this.taken.add(cell);
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineWidth: 4 });
      Object.assign(context, { strokeStyle: theme.surface, fillStyle: colour });
      lines.forEach((line, row) => context.strokeText(line, at.x, top + (row + 0.5) * leading));
      lines.forEach((line, row) => context.fillText(line, at.x, top + (row + 0.5) * leading));
      return true;
    }
    return false;
  }

  /** Two lines at most. */
  private wrap(text: string, width: number): string[] {
    const lines: string[] = [];
    let line = '';
    for (const { segment } of WORDS.segment(text)) {
      if (line && /[\p{L}\p{N}]/u.test(segment) && this.context.measureText(line + segment).width > width) {
        if (lines.length > 0) return [...lines, `${line.replace(/[\s·,.:]+$/, '')}…`];
        lines.push(line.trimEnd());
        line = '';
      }
      line += segment;
    }
    return [...lines, line];
  }
}

function cells(left: number, top: number, width: number, height: number): number[] {
  const keys: number[] = [];
  for (let row = Math.floor(top / CELL); row <= (top + height) / CELL; row++)
    for (let column = Math.floor(left / CELL); column <= (left + width) / CELL; column++)
      keys.push(row * 10_000 + column);
  return keys;
}
