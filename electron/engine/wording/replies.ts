import { shorten } from '@shared/wording';
import { findSecrets, MASK } from '../secrets/secrets';
import { Details } from './details';
import { LONGEST_REPLY, replySchemaOf } from './prompts';
import type { Question, Wording } from './types';

/** `refused` completes "a reply …". */
export type Checked = { wording: Wording } | { refused: string };

const LEAST_SHARED = { merge: 0.5, pattern: 0.5, summary: 0.4, opinion: 0 };
const MARKUP = /[<>[\]|`*~\p{Cc}\p{Cf}]/gu;
const OPENS_A_BLOCK = /^(?:[#>+=-]|\d+[.)] )/;

/** Accepts a reply only if it has the right shape and is true to the question's sources. */
export function checkReply(question: Question, reply: string): Checked {
  const { data } = replySchemaOf(question).safeParse(jsonIn(reply));
  if (!data) return { refused: 'was not the JSON that was asked for' };
  const text = data.text.replace(/\s+/g, ' ').trim();
  const refused = faultOfForm(question, text) ?? faultOfContent(question, text);
  return refused ? { refused } : { wording: { ...data, text } };
}

/** Models like to think aloud first, and to put a code fence around their answer. */
function jsonIn(reply: string): unknown {
  const answer = reply.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

function replacesSources({ task }: Question): boolean {
  return task === 'merge' || task === 'pattern';
}

function faultOfForm(question: Question, text: string): string | undefined {
  const { sources, extractive } = question;
  if (!/\p{L}/u.test(text)) return 'was empty';
  const longest = replacesSources(question) ? extractive.length * 1.5 + 40 : Infinity;
  if (text.length > Math.min(longest, LONGEST_REPLY)) return 'was too long';
  if (text.includes(MASK.charAt(0)) || findSecrets(text).length) return 'held a secret or its mask';
  const markupOf = (each: string): string => each.match(MARKUP)?.join('') ?? '';
  const allowed = replacesSources(question) ? [extractive, ...sources].map(markupOf) : [''];
  if (OPENS_A_BLOCK.test(text) || !allowed.includes(markupOf(text))) return 'changed or added markup';
  return undefined;
}

function faultOfContent(question: Question, text: string): string | undefined {
  const { task, sources, extractive } = question;
  const said = new Details([text]);
  const known = new Details([...sources, extractive, ...(task === 'opinion' ? ['Both sources, one statement'] : [])]);
  const invented = said.missingFrom(known);
  if (invented) return `brought in “${shorten(invented, 40)}”, which is in no source`;
  if (said.shareIn(known) < LEAST_SHARED[task]) return 'strayed from its sources';
  if (!replacesSources(question)) return undefined;

  const draft = new Details([extractive]);
  const dropped = draft.missingFrom(said) ?? new Details(sources.map(withSmallOpening)).missingFrom(said);
  if (dropped) return `dropped “${shorten(dropped, 40)}”`;
  if (draft.isNegated !== said.isNegated) return 'added or dropped a negation';
  return draft.shareIn(said) < LEAST_SHARED[task] ? 'left out too much' : undefined;
}

/** The draft holds every name already, and the sources may open with different verbs. */
function withSmallOpening(source: string): string {
  return source.replace(/^\p{Lu}\p{Ll}+(?= )/u, (word) => word.toLowerCase());
}
