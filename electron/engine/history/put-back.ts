import { inForm } from '../tree/tree-file';
import { ATTACHED } from './outline';
import type { Cut, Loss, Strand, Weave } from './weave';

/**
 * The shortened lines to remove when the original is restored. Null if they have since been changed to say something
 * else.
 */
export function stumpsOf({ successor }: Loss): Strand[] | null {
  const stumps = (successor?.strands ?? []).map((strand) => {
    const { isPresent, loss } = strand;
    const later = isPresent || loss?.fate === 'lost' ? [] : loss?.fate === 'shortened' ? stumpsOf(loss) : null;
    return later && [strand, ...later];
  });
  return stumps.includes(null) ? null : stumps.flatMap((strands) => strands ?? []);
}

/** The file with these lines back in their places, and with the headings, parents and fences that they need. */
export function putBack(weave: Weave, wanted: Strand[]): string {
  const back = new Set(wanted.filter(({ isPresent }) => !isPresent));
  for (const { needs } of back) for (const need of needs) if (!need.isPresent && !need.loss?.successor) back.add(need);
  const stumps = new Set([...back].flatMap(({ loss }) => (loss?.fate === 'shortened' && stumpsOf(loss)) || []));
  for (const cut of new Set([...back].flatMap((strand) => strand.cut ?? [])))
    for (const blank of blanksOf(cut, back)) back.add(blank);

  const shown = weave.strands.filter((strand) => (strand.isPresent || back.has(strand)) && !stumps.has(strand));
  const { form } = weave.format;
  const gapAbove = (strand: Strand, above?: Strand): string => {
    if (form) return opensPart(above, strand) ? `${form.separator}\n` : '';
    return needsGap(above, strand) ? '\n' : '';
  };
  const lines = shown.map((strand, at) => `${gapAbove(strand, shown[at - 1])}${strand.line.text}\n`);
  return inForm(weave.format, lines.join(''));
}

/** All the blank lines of a cut that returns whole; otherwise those between two lines that return. */
function blanksOf(cut: Cut, back: Set<Strand>): Strand[] {
  const blanks: Strand[] = [];
  const isWhole = cut.strands.every((strand) => strand.line.isBlank || strand.isPresent || back.has(strand));
  let between: Strand[] | undefined;
  for (const strand of cut.strands) {
    if (strand.line.isBlank) (isWhole ? blanks : between)?.push(strand);
    else {
      if (back.has(strand)) blanks.push(...(between ?? []));
      between = back.has(strand) ? [] : undefined;
    }
  }
  return blanks.filter((blank) => !blank.isPresent && blank.cut === cut);
}

/** Whether a line starts an entry. It does not if the line that it used to continue is restored above it. */
function opensPart(above: Strand | undefined, { line, followed }: Strand): boolean {
  return line.isFirst && !line.isBlank && !(above && followed.includes(above));
}

/** Two lines that were never neighbours must not run into one paragraph. */
function needsGap(above: Strand | undefined, below: Strand): boolean {
  if (!above || (above.isPresent && below.isPresent) || below.followed.includes(above)) return false;
  const [upper, lower] = [above.line, below.line];
  if (upper.isBlank || lower.isBlank || (lower.depth === ATTACHED && !lower.unit.isTitle)) return false;
  const isList = upper.unit.type === 'bullet' && lower.unit.type === 'bullet';
  const isTable = lower.unit.type === 'row' && !lower.frame.includes(lower);
  return !isList && !isTable && (below.isSpaced.above || (!above.isPresent && above.isSpaced.below));
}
