export interface Segment {
  text: string;
  marked: boolean;
}

// Only scripts that put spaces between words have edges to respect.
const WORD_CHARACTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]/u;

function splitsWord(text: string, at: number): boolean {
  return WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
}

/** Where a part stands as whole words ("5" is not marked in "2025"), or failing that, where it first stands. */
function occurrences(text: string, part: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) starts.push(at);
  const whole = starts.filter((at) => !splitsWord(text, at) && !splitsWord(text, at + part.length));
  return whole.length > 0 ? whole : starts.slice(0, 1);
}

/** Cuts a quote into the stretches that differ from the other side and those that do not. */
export function markWords(text: string, parts: string[]): Segment[] {
  const marks = new Array<boolean>(text.length).fill(false);
  for (const part of parts.filter(Boolean)) {
    for (const at of occurrences(text, part)) marks.fill(true, at, at + part.length);
  }
  const segments: Segment[] = [];
  marks.forEach((marked, at) => {
    const last = segments.at(-1);
    if (last?.marked === marked) last.text += text.charAt(at);
    else segments.push({ text: text.charAt(at), marked });
  });
  return segments;
}
