import type { SecretMatch } from './types';

const OPENING = /-{4,5} ?BEGIN [A-Z\d ]{0,24}(?:PRIVATE KEY(?: BLOCK)?|Static key V1) ?-{4,5}|\bPrivate-Lines: \d+/g;
/** A line break, written or escaped, with whatever quotes, lists or joins the lines. */
const BREAK = String.raw`(?:[\s>"'\x60,#*|]|\\+[nr]|\\|<br ?/?>|- |(?<=\s)(?:\+|//)(?=\s)){0,200}`;
const HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment|Charset): (?:[^\n\\ ]| (?![A-Za-z\d+/]{40}|DEK-)){1,200}`;
const PIECE = new RegExp(
  String.raw`${BREAK}(?:${HEADER}|(?<body>(?:[A-Za-z\d+/=]|\\/)+)|(?<closing>-{4,5} ?END))`,
  'y',
);
/** Only the last lines of a key are shorter. */
const FULL_LINE = 20;

/** From the first line of a key's body to the last. Its armour stays, to show what was there. */
function bodyAt(text: string, at: number): SecretMatch | undefined {
  let body: SecretMatch | undefined;
  const tail: number[] = [];
  PIECE.lastIndex = at;
  for (let piece = PIECE.exec(text); piece && tail.length <= 2; piece = PIECE.exec(text)) {
    const { closing, body: line } = piece.groups ?? {};
    const end = PIECE.lastIndex;
    if (closing) return body && { ...body, end: tail.at(-1) ?? body.end };
    if (!line) continue;
    if (line.length < FULL_LINE) {
      if (!body) return undefined;
      tail.push(end);
      // Without a closing line, a short one counts if it is plainly no word.
      if (tail.length === 1 && /=$|^(?=.*\d).*[A-Z]/.test(line)) body.end = end;
      continue;
    }
    if (tail.length > 0) break;
    body = { start: body?.start ?? end - line.length, end, label: 'Private key' };
  }
  return body;
}

/** Private keys in PEM, PGP, OpenSSH, OpenVPN and PuTTY form. */
export function keyBlocks(text: string): SecretMatch[] {
  const found: SecretMatch[] = [];
  for (let match = OPENING.exec(text); match; match = OPENING.exec(text)) {
    const body = bodyAt(text, OPENING.lastIndex);
    if (body) found.push(body);
  }
  return found;
}
