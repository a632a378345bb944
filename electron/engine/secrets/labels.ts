import type { Span } from '../documents/types';
import { anyOf, LANGUAGES } from '../text/languages';
import type { SecretWords } from '../text/languages/types';

/** Where two begin alike, as "pass phrase" and "pass" do, the longer comes first. */
const KINDS = ['phrases', 'codes', 'passwords', 'keys', 'everyday'] as const;
export type LabelKind = (typeof KINDS)[number];

export interface SecretLabel extends Span {
  text: string;
  kind: LabelKind;
  /** "Pass" and "pin" on their own are verbs too. */
  isVerb?: boolean;
}

/** A letter of a script that puts spaces between its words. */
const LETTER = '[A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ]';

export function wordsFor(use: keyof SecretWords): string {
  return `(?:${anyOf(LANGUAGES.flatMap(({ secrets }) => secrets[use] ?? []))})`;
}

/** Unlike \b, this also suits words that begin or end outside ASCII. */
export function whole(words: string): string {
  const edge = '(?:(?<![a-z])|(?![a-z]))';
  return `${edge}${words}${edge}`;
}

const LABEL = new RegExp(KINDS.map((kind) => `(${wordsFor(kind)})`).join('|'), 'gi');
const STEM = new RegExp(wordsFor('stems'), 'i');
const TWO_LETTERS = new RegExp(`^${LETTER}{2}`);
/** A label this long may end a compound: PGPASSWORD, Routerpasswort. */
const SHORTEST_IN_COMPOUND = 5;
const PUBLIC_KIND = new RegExp(`${wordsFor('publicKinds')}[ _.-]?$`, 'i');
const PUBLIC_FIELD = new RegExp(`${whole(wordsFor('publicFields'))}[\\s*_"'\`:：=|]{0,8}$`, 'i');
/** NAME_TOKEN in an environment file is no everyday word. */
const VARIABLE = /[A-Z\d]_(?:TOKEN|SECRET)$/;

/** Whether a word ends here, as it also does between the humps of dbPassword and DBPassword. */
function isEdge(line: string, at: number): boolean {
  const around = line.slice(Math.max(0, at - 1), at + 2);
  return at === 0 || !TWO_LETTERS.test(around) || /^(?:[a-z][A-Z]|[A-Z]{2}[a-z])/.test(around);
}

/** A quick test that most lines fail. */
export function mayHoldLabel(line: string): boolean {
  return STEM.test(line);
}

/** The words in a line that may name a credential. */
export function labelsIn(line: string): SecretLabel[] {
  const labels: SecretLabel[] = [];
  for (let match = LABEL.exec(line); match; match = LABEL.exec(line)) {
    const { index: start, 0: text } = match;
    const end = start + text.length + Number(/s/i.test(line.charAt(start + text.length)));
    const opens = text.length >= SHORTEST_IN_COMPOUND || isEdge(line, start);
    if (!opens || !(isEdge(line, end) || isEdge(line, start + text.length))) {
      LABEL.lastIndex = start + 1;
      continue;
    }
    const kind = KINDS[match.indexOf(text, 1) - 1] ?? 'everyday';
    const before = line.slice(Math.max(0, start - 16), start);
    if (kind === 'everyday' && PUBLIC_KIND.test(before)) continue;
    const isVariable = kind === 'everyday' && VARIABLE.test(before + text);
    const isVerb = /^(?:[Pp]ass|PASS|[Pp]in)$/.test(text) && !/[\w."'-]$/.test(before);
    labels.push({ start, end: isEdge(line, end) ? end : end - 1, text, kind: isVariable ? 'keys' : kind, isVerb });
  }
  return labels;
}

/** Whether what stands at `at` is named as a user, a host or the like. */
export function followsPublicField(line: string, at: number): boolean {
  return PUBLIC_FIELD.test(line.slice(Math.max(0, at - 30), at).replace(/([a-z])([A-Z])/g, '$1 $2'));
}
