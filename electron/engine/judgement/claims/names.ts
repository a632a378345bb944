import type { Label } from './context';
import type { Reading } from './readings';
import type { Token } from '../../text/tokens';

/** What one file shows about which words are names, and what it leaves to the rest of the corpus. */
export interface Naming {
  names: string[];
  plainWords: string[];
  /** A capital at the start of a sentence proves nothing. */
  capitals: { token: Token; looksLikeName: boolean }[];
  /** They name one thing, unless they hold a plain word. */
  labels: Label[];
}

/** How much more often each word is written as a name than not. */
export type Lean = ReadonlyMap<string, number>;

/** A word that fills a cell or follows a key, alone or with a name after it. */
function isWholeValue(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  return ':|'.includes(tokens[index - 1]?.text ?? ' ') && (!next || next.kind === 'sign' || next.name);
}

/** For readings whose names are not marked yet. */
export function namingOf(readings: Reading[]): Naming {
  const contexts = [...new Set(readings.map(({ context }) => context))];
  const labels = contexts.flatMap((context) =>
    context.labels.filter(({ general, terms }) => !general && terms.length > 1),
  );
  const naming: Naming = { names: [], plainWords: [], capitals: [], labels };
  for (const { tokens } of readings) {
    tokens.forEach((token, index) => {
      if (token.kind !== 'word' || token.shape !== 'word') return;
      if (token.name) naming.names.push(token.norm);
      else if (token.text === token.text.toLowerCase()) naming.plainWords.push(token.norm);
      else naming.capitals.push({ token, looksLikeName: isWholeValue(tokens, index) });
    });
  }
  return naming;
}

export function leanOf(namings: Naming[]): Lean {
  const lean = new Map<string, number>();
  for (const { names, plainWords } of namings) {
    for (const norm of names) lean.set(norm, (lean.get(norm) ?? 0) + 1);
    for (const norm of plainWords) lean.set(norm, (lean.get(norm) ?? 0) - 1);
  }
  return lean;
}

function isName({ token, looksLikeName }: Naming['capitals'][number], lean: Lean): boolean {
  const isCue = token.cue.state ?? token.cue.qualifier;
  return !isCue && (lean.get(token.norm) ?? 0) >= (looksLikeName ? 0 : 1);
}

function isGeneral({ terms }: Label, lean: Lean): boolean {
  return terms.some((term) => (lean.get(term) ?? 0) < 0);
}

export function markNames({ capitals, labels }: Naming, lean: Lean): void {
  for (const capital of capitals) capital.token.name = isName(capital, lean);
  for (const label of labels) label.general = isGeneral(label, lean);
}

export function marksHold({ capitals, labels }: Naming, lean: Lean): boolean {
  return (
    capitals.every((capital) => capital.token.name === isName(capital, lean)) &&
    labels.every((label) => label.general === isGeneral(label, lean))
  );
}
