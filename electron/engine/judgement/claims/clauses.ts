import type { Token } from '../../text/tokens';

const CLAUSE_ENDS = ',;.!?—()|，；。！？（）';
const LONGEST_SUBJECT = 4;

export function isPastForm({ cue, kind, name, norm, text }: Token): boolean {
  return (
    cue.past === true ||
    (kind === 'word' && !name && text.endsWith('ed') && !norm.endsWith('ed') && !text.endsWith('eed'))
  );
}

/** The "and" of "the kiln is full and the glaze is late", unlike that of "kiln and wheel are new". */
function joinsClauses(clause: Token[], tokens: Token[], index: number): boolean {
  const { kind, norm } = tokens[index] ?? {};
  if (kind !== 'relation' || (norm !== 'and' && norm !== 'but')) return false;
  const ahead = tokens.slice(index + 1, index + 2 + LONGEST_SUBJECT);
  const verb = ahead.findIndex((token) => token.kind !== 'word' && token.kind !== 'filler');
  return (
    verb > 0 && ahead[verb]?.kind === 'copula' && clause.some((token) => token.kind === 'copula' || isPastForm(token))
  );
}

/** "Cut to 300" and "trimmed to 20 minutes" announce a change, whatever the verb. */
export function movesTo(body: Token[]): boolean {
  return body.some((token, index) => {
    const verb = body[index - 1];
    const isQuantity = body[index + 1]?.kind === 'value' && token.norm === 'to';
    return (
      isQuantity &&
      verb?.kind === 'word' &&
      (verb.norm === 'cut' || (isPastForm(verb) && !body.some(({ kind }) => kind === 'copula')))
    );
  });
}

export function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    const spacedDash = '-–'.includes(token.text) && before?.end !== token.start && before?.kind !== 'value';
    const initial = token.text === '.' && before?.shape === 'word' && before.text.length <= 2;
    const inList = token.text === ',' && before?.kind === 'value' && tokens[index + 1]?.kind === 'value';
    if (token.kind === 'sign' && (spacedDash || CLAUSE_ENDS.includes(token.text)) && !initial && !inList)
      clauses.push([]);
    else if (joinsClauses(clauses.at(-1) ?? [], tokens, index)) clauses.push([]);
    else if (token.kind !== 'sign') clauses.at(-1)?.push(token);
  });
  return clauses.filter((clause) => clause.length > 0);
}

/** Where a clause gives an old value beside the new one. */
export function formerRange(clause: Token[], isFirst: boolean): [number, number] | null {
  const marker = clause.findIndex((token) => token.kind === 'formerly');
  if (marker >= 0) {
    const end = clause.findIndex(({ norm }, index) => index > marker + 1 && (norm === 'with' || norm === 'as'));
    return [marker, end < 0 ? clause.length : end];
  }
  if (!isFirst && clause[0]?.kind === 'copula' && clause[0].cue.past) return [0, clause.length];
  if (!clause.some((token) => token.cue.qualifier === 'change')) return null;
  const from = clause.findIndex((token) => token.norm === 'from' || token.norm === '从');
  const to = clause.findIndex(
    (token, index) => index > from && (token.kind === 'becomes' || (from >= 0 && token.norm === 'to')),
  );
  // "Took over from Odile".
  if (to < 0) return from >= 0 && clause[from + 1]?.name ? [from, clause.length] : null;
  if (from >= 0) return [from, to];
  const [old, next] = [clause[to - 1], clause[to + 1]];
  return old && (old.kind === 'value' || (old.name && next?.name) || to === 1) ? [to - 1, to] : null;
}
