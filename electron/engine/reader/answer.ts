import { WinnowError } from '@shared/errors';

export const MOST_BYTES = 1_000_000;
export const MOST_FINDINGS = 500;

export interface RawAnswer {
  packet?: string;
  /** Undefined for one that is not JSON. */
  findings: unknown[];
  /** Why the rest of it was not taken. */
  cut?: string;
}

const OPENING = /"findings"\s*:\s*\[/g;
/** Strings are skipped whole. None spans a line, so a stray quotation mark spoils only its own. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]]|\w+/g;
const THINKING = /^[^]*<\/think>/;

/** Takes the findings one by one, so that prose around them, a broken one or a sudden end costs no other. */
export function parseAnswer(whole: string): RawAnswer {
  const isTooLong = Buffer.byteLength(whole) > MOST_BYTES;
  const within = isTooLong ? Buffer.from(whole).subarray(0, MOST_BYTES).toString() : whole;
  const text = /^\s*<think>/.test(within) ? within.replace(THINKING, '') : within;
  // A model may repeat the empty form before it answers.
  const [best] = Array.from(text.matchAll(OPENING), ({ index, 0: opening }) => index + opening.length)
    .slice(0, 20)
    .map((start) => listAt(text, start))
    .sort((a, b) => b.findings.length - a.findings.length);
  if (!best) throw new WinnowError('usage', 'It holds no answer: there is no JSON object with "findings".');
  const packet = /"packet"\s*:\s*"([0-9a-f]+)"/.exec(text)?.[1];
  const findings = best.findings.slice(0, MOST_FINDINGS);
  if (best.findings.length > MOST_FINDINGS)
    return { packet, findings, cut: `An answer may have ${MOST_FINDINGS} findings; the rest were not taken.` };
  if (best.isClosed) return { packet, findings };
  return {
    packet,
    findings,
    cut: isTooLong ? 'An answer may be 1 MB; the rest was not taken.' : 'The answer breaks off here.',
  };
}

function listAt(text: string, start: number): { findings: unknown[]; isClosed: boolean } {
  const rest = text.slice(start);
  const findings: unknown[] = [];
  let depth = 0;
  let from = 0;
  for (const { 0: token, index } of rest.matchAll(TOKEN)) {
    if (token === '{' || token === '[') {
      if (depth++ === 0) from = index;
    } else if (token === '}' || token === ']') {
      if (depth === 0) return { findings, isClosed: true };
      if (--depth === 0) findings.push(parsed(rest.slice(from, index + 1)));
    } else if (depth === 0) findings.push(parsed(token));
  }
  return { findings, isClosed: false };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
