import { cueSource } from '../../text/signs';

/** What is quoted or code keeps its pronouns. */
const VERBATIM = /(`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」)/;
const FROM_NOW_ON = new RegExp(
  String.raw`^(?:(?:from now on|from here on|going forward|in future|please|and|${cueSource(({ leadIns }) => leadIns)}(?=,)),? )+`,
  'iu',
);
const SUBJECT =
  /\bI(?:['’](m|ve|d|ll)\b|((?: (?:always|never|often|also|only|still|just|now|\w{3,}(?<!pp|re)ly))*) ([a-z]+(?:['’]t)?))/gi;
const CONTRACTIONS: Record<string, string> = { m: 'is', ve: 'has', d: 'would', ll: 'will' };
const IRREGULAR: Record<string, string> = { am: 'is', have: 'has', "don't": "doesn't", "haven't": "hasn't" };
const UNCHANGED =
  /^(?:can(?:not)?|could|will|would|shall|should|may|might|must|was|had|did|went|got|made|took|told|said|bought|left|sold|met|chose|gave|found|\w+[^e]ed|agreed|\w+['’]t)$/;

function thirdPerson(verb: string): string {
  const irregular = IRREGULAR[verb.replace('’', "'")];
  if (irregular ?? UNCHANGED.test(verb)) return irregular ?? verb;
  return /(?:[sxzo]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

function aboutTheUser(text: string): string {
  return text
    .replace(SUBJECT, (_, contraction: string | undefined, adverbs: string, verb: string) =>
      contraction ? `the user ${CONTRACTIONS[contraction.toLowerCase()]}` : `the user${adverbs} ${thirdPerson(verb)}`,
    )
    .replace(/(?<![\w./-])(?:my|mine)(?![\w/-]|\.\w)/gi, "the user's")
    .replace(/(?<![\w./-])me(?![\w/-]|\.\w)/g, 'the user')
    .replace(/(?<![自忘])我(?![们司方国校])/g, '用户');
}

/** A turn of the user's as a line of memory, where "I" would be the agent. */
export function asMemory(turn: string): string {
  const told = turn
    .replace(FROM_NOW_ON, '')
    .split(VERBATIM)
    .map((part, index) => (index % 2 === 0 ? aboutTheUser(part) : part))
    .join('')
    .replace(/(?<=^|[.!] )[a-z](?=[a-z]*[ ,'’])/g, (letter) => letter.toUpperCase());
  return /[\p{L}\p{N}]$/u.test(told) ? told + (/\p{sc=Han}/u.test(told) ? '。' : '.') : told;
}
