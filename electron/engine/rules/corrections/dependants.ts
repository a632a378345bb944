import { plainText } from '../../documents/inline';
import { valueText } from '../../judgement/contradictions/explain';
import type { Assertion } from '../../judgement/types';
import { escapePattern } from '../../text/patterns';
import { SIGNS } from '../../text/signs';
import { isContent, tokenize } from '../../text/tokens';
import type { Token } from '../../text/types';

// Whether anything around a value would be wrong once the value is replaced. Then only a person can word the line.

const LINK_LABEL = /(?<=\[)[^[\]]+(?=\][[(\]])/g;
const BREAK = /^[,;.!—(，；。！（]$/;
const GOES_ON = /^(?:and|but|但|而且)$/;
const REFERS_BACK = /^(?:who|whose|which|where|because|since|so|as|因为|所以)$/i;

/** The rest of a statement's line, and what is nested under it. */
function aftermathOf({ file: { text }, statement }: Assertion): string {
  const lineEnd = text.indexOf('\n', statement.end);
  return statement.record
    ? ''
    : text.slice(statement.end, Math.max(lineEnd < 0 ? text.length : lineEnd, statement.extent.end));
}

function recurs(value: string, text: string): boolean {
  const escaped = escapePattern(value);
  return value.length > 1 && new RegExp(String.raw`(?<![a-z\d]|\d[.,])${escaped}(?![a-z\d]|[.,]\d)`, 'i').test(text);
}

/** Each clause with the sign before it. */
function clausesIn(text: string): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokenize(text)) {
    if (BREAK.test(token.text)) clauses.push([]);
    clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.some(isContent));
}

/** A clause after a figure or a name that is about something else: "and the pass is €90", "; ask Bram first". */
function isAboutOther([sign, ...words]: Token[], { claim }: Assertion): boolean {
  const written = words.map(({ text }) => text).join(' ');
  // "She" is the person whose name is about to go.
  const mayMeanValue =
    claim.type === 'name' && (SIGNS.pronoun.test(written) || SIGNS.leaning.test(written.replace(/^(?:and|but) /, '')));
  if (mayMeanValue || REFERS_BACK.test(words[0]?.text ?? '')) return false;
  if (!/^[,，(（]$/.test(sign?.text ?? '')) return true;
  return GOES_ON.test(words[0]?.norm ?? '') || words.some(({ kind }, at) => kind === 'copula' && at > 0);
}

export function hasDependants(loser: Assertion, winner: Assertion): boolean {
  const { statement, claim } = loser;
  const { text, raw, headings, parents, table } = statement;
  const old = valueText(loser);
  const [before, after] = [text.slice(0, claim.clause.start), text.slice(claim.clause.end)];
  // A link's words would change, and its target would not.
  if (old && raw.match(LINK_LABEL)?.some((label) => plainText(label).includes(old) || old.includes(plainText(label))))
    return true;

  const isValue = claim.type === 'figure' || claim.type === 'name';
  const { start = 0, end = 0 } = claim.span ?? {};
  const around = [text.slice(0, start), text.slice(end), aftermathOf(loser), ...headings, ...parents];
  if (isValue && around.some((each) => recurs(old, each))) return true;

  // What the winner says too is not in doubt, and the other cells of a row are other properties.
  const rest = (
    table ? (after.split('|')[0] ?? '') : after + (statement.kind === 'sentence' ? aftermathOf(loser) : '')
  ).trim();
  const clauses = winner.statement.text.includes(rest) ? [] : clausesIn(rest);
  if (isValue) return !clauses.every((clause) => isAboutOther(clause, loser));
  // Any further clause or sub-item may depend on the old rule or status, and a pointer's title may repeat it.
  return (
    clauses.length > 0 ||
    statement.hasChildren ||
    tokenize(before).some(({ kind, cue }) => kind === 'negation' || cue.state)
  );
}
