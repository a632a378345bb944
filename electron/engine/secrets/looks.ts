import { LANGUAGES, phrasesIn } from '../text/languages';
import { type SecretLabel, labelsIn, wordsFor } from './labels';
import type { SecretValue } from './values';

/** How a value hangs on its label: by a sign, by a word such as "is", or by a space alone. */
export type Bond = 'assigned' | 'linked' | 'adjacent';

/** Hidden or cut short already. */
const HIDDEN = /^(.)\1+$|x{4}|\*{3}|•|…|\.{3}|redacted|placeholder/i;
const STAND_IN =
  /^[<[{](?:\D*\d?[>\]}]*$|["'[{])|^%(?:[A-Z_\d]+|\D+)%$|^%[s(]|^\$(?:[({]|env:|[A-Z_][A-Z\d_]*$|[A-Za-z_.-]+$|\d$)|\$\{|^(?:pass(?:word)?|pwd|secret|token)$|^[Yy](?:our|OUR)|[_-](?:here|HERE)$/;
/** Says where a secret is kept. */
const PLACE =
  /^(?:~|\.{1,2}|\$\w+)\/|^\/[a-z.][a-z_.-]*(?:\/|$)|^\/[A-Z][a-z]+\/|(?:^|[a-z]:)\/\/[a-z]|^\w+:\/\/|\]\([a-z.]+[/.]|^[A-Z]:\\|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^arn:|^\[.*\]\(|^[a-z]+(?:[_.-][a-z]+)*\/[a-z_.-]+\/[\w./-]*$/;
const NOT_A_SECRET = new RegExp(
  [
    // An address, a file, a path, a member, a flag.
    String.raw`^[\w.+-]+@[a-z][\w-]*\.[a-z.]+$|^(?:[A-Za-z_.-]+|[\w.-]*[/._-][\w./-]+)\.[a-z]{2,5}(?::[\d-]+)?$|^\w+\.(?:md|txt|json|ya?ml|env|pem|key|kdbx|gpg|[jt]s|py|sh|com|org|net|io)$|^@?[a-z-]*\/[a-z][\w./-]*$`,
    String.raw`^[A-Za-z_]+(?:(?:\??\.|::|->)[A-Za-z_]+)+!?$|^process\.env|^--?[a-z][a-z-]*(?:=|$)`,
    // A call, an index or a type.
    String.raw`^[&*!]?[A-Za-z_][A-Za-z_.:]+(?:\d\d)?(?:[(<[](?:.*[)>\]][?!]?|["'A-Za-z_.]*)|\{.*\})$`,
    // A package, a date, a version, a quantity.
    String.raw`^[a-z][\w/-]*@\^?\d+\.\d`,
    String.raw`^\d{4}-\d\d-\d\d|^[v^~>=]*\d{1,4}(?:[.:/]\d{1,4})+\w?$|^[~<>]?\d{1,4}(?:[.,-]\d{1,3})?[+-]?(?:[a-z]{1,10}|[A-Z][A-Za-z]{0,2})?$(?<!\d)`,
  ].join('|'),
);
const TECHNICAL =
  /^(?:(?:sha|md|aes|rsa|argon|[bs]crypt|pbkdf|base|utf|oauth|hmac|[hre]s|ed|x|tls|wpa|u?int|gpio|v)-?\d+(?:id|[a-z])?(?:$|[-_/+(])|1password)/i;
const HEX = /^[\da-f-]+$/i;
const REMARK = new RegExp(`^${wordsFor('remarks')}$`, 'i');
const OPENS_REMARK = new RegExp(`^(?:${wordsFor('remarks')}|${wordsFor('participles')})$`, 'i');
const GRAMMAR = new Set(
  LANGUAGES.flatMap(({ fillers, copulas, negations, emphatics, relations }) =>
    [fillers, copulas, negations, emphatics, ...relations].flatMap(phrasesIn),
  ),
);
/** A seed has at least this many words. */
const SEED = /^(?:(?:\d+[.)] ?)?[a-z]{3,8},? ){11,}(?:\d+[.)] ?)?[a-z]{3,8}$/;

function timesIn(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Holds a stretch that no word, name or number would. */
export function isScrambled(text: string): boolean {
  return (text.match(/[A-Za-z\d]{10,}/g) ?? []).some(
    (run) =>
      timesIn(run, /\d(?=[a-z])|[a-z](?=\d)/gi) >= 3 ||
      (timesIn(run, /[a-z][A-Z]/g) >= 3 && timesIn(run, /[aeiou]/gi) < run.length / 4),
  );
}

export function isPlaceholder(text: string): boolean {
  return HIDDEN.test(text) || (STAND_IN.test(text) && !isScrambled(text));
}

/** Stands for a secret, or says where or of what sort it is. */
export function isReference(text: string): boolean {
  if (isPlaceholder(text) || PLACE.test(text)) return true;
  return (NOT_A_SECRET.test(text) || TECHNICAL.test(text)) && !isScrambled(text);
}

/** Letters mixed with digits or symbols: not a word. */
export function isMixed(text: string): boolean {
  return (/[a-zа-я]/i.test(text) && /\d|[!@#$%^&*+]./.test(text)) || isScrambled(text);
}

/** Words that a programmer has joined, perhaps with a number: user_settings_v2, oauth2Client. */
function isIdentifier(text: string): boolean {
  const parts = text.split(/[-_./:=]+|(?<=[a-z\d])(?=[A-Z][a-z])/);
  const isJoined = parts.length > 1 && (/^[a-z]/.test(text) || !/[a-z]/.test(text) || !/\d/.test(text));
  return (
    isJoined &&
    parts.every((part) => /^(?:[A-Za-z]*\d{0,5}|\d{1,4}[a-z]+|[a-z]\d+[a-z])$/.test(part)) &&
    !isScrambled(text)
  );
}

/** Could be little else than a secret, so a label somewhere in its sentence is enough. A hash could. */
export function isUnmistakable(text: string): boolean {
  if (text.length < 8 || /\s|^[\w-]+[=:][^=]/.test(text) || isReference(text) || !/[a-z]/.test(text)) return false;
  return (
    (isScrambled(text) && /[A-Z]/.test(text)) ||
    (/\d/.test(text) && /[a-z]{2}.*[!@#$%^&*]/i.test(text) && !/[/([<>`]|\d\.\d/.test(text))
  );
}

function isProse(word: string): boolean {
  return GRAMMAR.has(word.toLowerCase()) || REMARK.test(word) || labelsIn(word).some(({ kind }) => kind !== 'everyday');
}

/** Groups of one length, as of a recovery code, a licence or a mail provider's app password. */
export function isGrouped(text: string): boolean {
  const groups = text.split(/[ -]/);
  const isEven = groups.every((group) => group.length === groups[0]?.length && /^[A-Za-z\d]{3,6}$/.test(group));
  if (!isEven || groups.length < 2) return false;
  if (/\d/.test(text) || /^[A-Z-]{14,}$/.test(text)) return !/^[A-Z][a-z]+ /.test(text);
  return groups.length >= 4 && !groups.some(isProse);
}

export function isSeed(text: string): boolean {
  return SEED.test(text) && !/\b(?:the|and|for|with)\b/.test(text);
}

function isPhrase({ text, quoted }: SecretValue, { kind }: SecretLabel, bond: Bond): boolean {
  if (isSeed(text)) return true;
  const words = text.split(/\s+/);
  if (kind !== 'phrases' && kind !== 'passwords') return false;
  if (/^[<[{$]|[^ -~À-ӿ]/.test(text) || words.some((word) => PLACE.test(word))) return false;
  if (quoted && kind === 'phrases') return !REMARK.test(words[0] ?? '');
  // A passphrase may be a sentence, but one that is mostly grammar is about the passphrase.
  const allowed = kind === 'phrases' && words.length >= 4 && bond === 'assigned' ? words.length * 0.4 : 0;
  if (OPENS_REMARK.test(words[0] ?? '') || words.filter(isProse).length > allowed) return false;
  if (quoted) return /\d/.test(text) || (bond !== 'adjacent' && /^[a-z]/.test(text));
  if (bond === 'adjacent') return false;
  // After a password that looks like one, words are a remark.
  if (kind === 'passwords' && (bond !== 'assigned' || isMixed(words[0] ?? ''))) return false;
  const arePlain = words.every((word) => /^\p{L}+\d*!?$|^\d+!?$/u.test(word) || isUnmistakable(word));
  return arePlain && words.length >= (kind === 'phrases' || /\d/.test(text) ? 3 : 4);
}

/** A value of letters alone. `isAlone` says that nothing follows it in its line or its field. */
function isChosenWord({ text, quoted }: SecretValue, { kind }: SecretLabel, bond: Bond, isAlone: boolean): boolean {
  if (!/^[A-Za-zÀ-ÿ]+(?:[-_.][A-Za-z]+)*!*$/.test(text)) return quoted && bond !== 'adjacent' && kind === 'passwords';
  const words = text.split(/[-_.!]|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
  if (kind === 'codes') return bond === 'assigned' && /^[A-Z-]{6,}$/.test(text) && !words.some(isProse);
  if (kind === 'keys') return bond === 'assigned' && /^[a-z]{16,}$/i.test(text) && words.length === 1;
  if (!quoted && OPENS_REMARK.test(words[0] ?? '')) return false;
  if (words.length === 1 ? isProse(words[0] ?? '') : words.some((word) => REMARK.test(word) || labelsIn(word).length))
    return false;
  if (quoted) return bond !== 'adjacent' || !isIdentifier(text);
  if (!isAlone || bond === 'adjacent') return false;
  if (words.length >= 3 || /^[a-z]{16,}$/.test(text)) return bond === 'assigned' || !words.some(isProse);
  return bond === 'assigned' && /^[a-z]{6,}$|^[A-Za-z]{5,}!+$/.test(text);
}

/** Whether a value is what its label says. The weaker the label and the bond, the more it must look the part. */
export function isSecret(value: SecretValue, label: SecretLabel, bond: Bond, isAlone = false): boolean {
  const { text, quoted } = value;
  const { kind, isVerb } = label;
  if (text.length < (/^cv/i.test(label.text) ? 3 : 4) || HIDDEN.test(text)) return false;
  if (kind !== 'everyday' && isGrouped(text)) return bond !== 'adjacent' || quoted || kind === 'codes';
  if (/\s/.test(text)) return !isVerb && isPhrase(value, label, bond);
  if (isReference(text)) return false;
  if (bond === 'adjacent' && !quoted && /^[)\]}]|^[a-z-]+=[^=]/.test(text)) return false;
  if (kind === 'everyday') {
    if (/\(.*\)|%3/.test(text) && bond !== 'assigned') return false;
    if (HEX.test(text) && text.length < 16 && bond !== 'assigned') return false;
    if (bond === 'adjacent') return text.length >= 16 && isScrambled(text) && (!HEX.test(text) || text.length === 32);
    const isChosen = isMixed(text) && /\d\d|[!@#$%^&*]/.test(text) && !/[([{]/.test(text) && !isIdentifier(text);
    return isChosen ? text.length >= 10 : isScrambled(text);
  }
  if (/^\d+$/.test(text)) {
    if (kind === 'keys') return text.length >= 8;
    if (isVerb && kind === 'passwords') return bond === 'assigned' && text.length >= 6;
    return bond !== 'adjacent' || quoted || text.length >= 6 || kind === 'codes';
  }
  if (!isMixed(text)) {
    if (/^[\d!@#$%^&*]+$/.test(text)) return kind !== 'keys' && /\d{3}/.test(text) && bond !== 'adjacent';
    return (
      (!isVerb || (bond === 'assigned' && quoted && !isIdentifier(text))) && isChosenWord(value, label, bond, isAlone)
    );
  }
  if (bond === 'assigned') return kind !== 'keys' || text.length >= 6;
  if (!quoted && /^[(/[]|`/.test(text)) return bond === 'linked' && isScrambled(text);
  if (isVerb && (kind === 'codes' || isIdentifier(text))) return isUnmistakable(text);
  return text.length >= 6 && (bond === 'linked' || quoted || !isIdentifier(text));
}
