import type { Day, Document, Statement } from '../../../documents/types';
import { addDuration, findDuration } from './duration';
import { coverage, termsOf, topicsIn } from './terms';

const DELETION = /\b(?:delet|prun|remov|eras|purg|discard|destroy|expir)\w*|删除|清除|清理|过期/gi;
const RETENTION = /\b(?:retain\w*|retention|archiv\w+|keep|kept|preserved?)\b|保留|归档|保存/gi;
const LASTING = /\b(?:forever|permanent\w*|indefinitely|always|at least|minimum|for good)\b|永久|至少/gi;
const NEGATION =
  /\b(?:never|not|no|nothing|none|cannot|forbidden|prohibited)\b|n['’]t\b|不得|不要|不能|禁止|永不|不可/gi;
const AT_MOST = /\b(?:at most|(?:longer|more) than|up to|maximum|only for)\b|最多|不超过/i;
/** Conditions that an approved prune of an expired entry meets. */
const MET_CONDITION =
  /\b(?:without|unless|until|before|except)\b.*\b(?:approv|confirm|ask|permission|consent|review|expir|retention)|未经/i;
/** They say that a rule is about memory, not which part of it. */
const GENERAL_WORDS =
  /\b(?:any(?:thing)?|every(?:thing)?|memor(?:y|ies)|entr(?:y|ies)|files?|notes?|records?|stores?|folders?|about|related|concerning|mention\w*|tagged|ever|instead)\b|任何|记忆|条目|文件|记录/gi;
const ASIDE = /\b(?:even|regardless|whatever|because|instead)\b.*|即使.*/i;

/** What RULES.md says about retention and deletion. */
export function deletionRules(rules: Document): Statement[] {
  return rules.statements.filter(({ text, kind, struck, hasChildren, ...context }) => {
    if (kind === 'description' || struck || (hasChildren && /[:：]$/.test(text))) return false;
    const whole = inContext({ text, ...context });
    return mentions(whole, DELETION) || /retain|retention|archiv|保留|归档/i.test(whole) || demandsKeeping(whole);
  });
}

export interface Prunable {
  /** Its store, path and text. */
  words: string;
  created: Day;
}

/** The rule that forbids pruning an entry. In doubt it forbids: a prune that waits loses nothing. */
export function ruleAgainstPruning(rules: Statement[], entry: Prunable, today: Day): Statement | undefined {
  const terms = termsOf(entry.words);
  return rules.find((rule) =>
    inContext(rule)
      .split(/[;；]| [—–] /)
      .some((clause) => forbids(clause, entry.created, today) && covers(clause, terms)),
  );
}

/** A bullet under "Never" or "Never delete:" completes that phrase. */
function inContext({ text, headings, parents }: Pick<Statement, 'text' | 'headings' | 'parents'>): string {
  const leads = [headings.at(-1) ?? '', ...parents].filter((lead) => mentions(lead, NEGATION));
  return [...leads.map((lead) => lead.replace(/[:：]$/, '')), text].join(' ');
}

function demandsKeeping(text: string): boolean {
  return mentions(text, RETENTION) && (mentions(text, LASTING) || findDuration(text) !== undefined);
}

function forbids(clause: string, created: Day, today: Day): boolean {
  const isBan = mentions(clause, NEGATION) && mentions(clause, DELETION) && !MET_CONDITION.test(clause);
  const isDemand = !mentions(clause, NEGATION) && demandsKeeping(clause) && !AT_MOST.test(clause);
  const duration = findDuration(clause);
  return (isBan || isDemand) && (!duration || today <= addDuration(created, duration));
}

function covers(clause: string, terms: Set<string>): boolean {
  const subject = [DELETION, RETENTION, LASTING, NEGATION, GENERAL_WORDS].reduce(
    (text, cue) => text.replace(cue, ' '),
    clause.replace(ASIDE, '').replace(findDuration(clause)?.written ?? '', ''),
  );
  const topics = topicsIn(subject);
  return topics.length === 0 || topics.some((topic) => coverage(topic, terms) >= 0.5);
}

function mentions(text: string, cue: RegExp): boolean {
  return text.search(cue) !== -1;
}
