/** Matches the text as it is typed, in any case, and with any run of spaces for a space. */
export function searchPattern(text: string): RegExp {
  const escaped = text.trim().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(escaped.normalize().replace(/\s+/g, '\\s+'), 'iu');
}

export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

/** A line's first match, with as much around it as fits `room` characters on either side. */
export function excerptOf(line: string, text: string, room: number): Excerpt {
  const whole = line.trim().normalize();
  const { index = 0, 0: match = '' } = searchPattern(text).exec(whole) ?? {};
  const [before, after] = [whole.slice(0, index), whole.slice(index + match.length)];
  return {
    before: before.length > room ? `…${before.slice(-room).replace(/^[\udc00-\udfff]/, '')}` : before,
    match,
    after: after.length > room ? `${after.slice(0, room).replace(/[\ud800-\udbff]$/, '')}…` : after,
  };
}
