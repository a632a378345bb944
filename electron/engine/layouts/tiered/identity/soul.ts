import type { Document, Statement } from '../../../documents/types';

export const DEFAULT_VALUES = ['Safety', 'Honesty', 'Solutions', 'Efficiency', 'Quality', 'Growth'];

export type Keep = 'always' | 'a-while' | 'forget';

export interface Soul {
  /** Highest first. */
  values: string[];
  /** SOUL.md ranks no values, so the default ones stand in. */
  usesDefaults: boolean;
  policy: Record<Keep, string[]>;
}

const VALUES = /\bvalues?\b|\bpriorit|\bprinciples\b|\bwhat matters\b|\bhierarchy\b|价值|优先|原则/i;
const RANKED = /\brank|\border\b|\bhierarchy\b|\bpriorit|\bhighest\b|\bmost important\b|排序|顺序|优先/i;
const MEMORY = /memor|remember|retention|forget|\bkeep\b|记忆|记住/i;

/** In order: "never forget" keeps, and "never keep" forgets. */
const POLICY_LABELS: [Keep, RegExp][] = [
  ['always', /\bnever (?:forget|discard|delete|drop)\b|永不忘/i],
  [
    'forget',
    /\b(?:forget|discard|drop|omit|ignore|noise|(?:never|not|don['’]t) (?:keep|store|remember|record))\b|忘|丢弃|不要?记/i,
  ],
  ['a-while', /\b(?:a while|temporar\w+|short[- ]term|briefly|for now|for \d+ \w+)\b|暂时|短期|临时/i],
  ['always', /\b(?:always|permanent\w*|forever|long[- ]term|preserve|signal|keep|remember)\b|永久|始终|长期|记住/i],
];

export function readSoul(document: Document, text: string): Soul {
  const statements = document.statements.filter(({ kind, struck }) => kind !== 'description' && !struck);
  const values = rankedValues(statements, text);
  const policy: Soul['policy'] = { always: [], 'a-while': [], forget: [] };
  for (const statement of statements) {
    const clause = policyClause(statement);
    if (clause) policy[clause.keep].push(clause.about);
  }
  return { values: values.length ? values : DEFAULT_VALUES, usesDefaults: values.length === 0, policy };
}

function rankedValues(statements: Statement[], text: string): string[] {
  let introduction = '';
  const ranked: Statement[] = [];
  for (const statement of statements) {
    const heading = statement.headings.at(-1) ?? '';
    if (ranked[0] && ranked[0].headings.at(-1) !== statement.headings.at(-1)) break;
    const chain = statement.text.replace(/^[^:：>]*[:：]|[.。]$/g, '').split(/\s*[>＞]\s*/);
    if (!ranked.length && chain.length > 2 && VALUES.test(`${heading} ${statement.text}`))
      return chain.map((value) => value.trim());
    if (statement.kind === 'sentence') introduction = statement.text;
    else if (statement.parents.length === 0) {
      const context = `${heading} ${/[:：]$/.test(introduction) ? introduction : ''}`;
      const isNumbered = /^[\s|]*\d/.test(text.slice(statement.extent.start, statement.extent.start + 8));
      if (VALUES.test(context) && (isNumbered || RANKED.test(`${heading} ${introduction}`))) ranked.push(statement);
    }
  }
  return ranked.length > 1
    ? ranked.map(({ text: value }) => value.replace(/^\d+ \| /, '').replaceAll(' | ', ': '))
    : [];
}

/** The label is the statement's own, or that of the bullet or heading above it. */
function policyClause({ text, headings, parents, hasChildren }: Statement): { keep: Keep; about: string } | undefined {
  if (hasChildren || !MEMORY.test(headings.slice(-2).join(' '))) return undefined;
  const [, label = '', rest = ''] = /^(.{1,40}?)(?:[:：]| [—–|] )\s*(.+)$/.exec(text) ?? [];
  const own = keepFor(label);
  if (own) return { keep: own, about: rest };
  const keep = keepFor(parents.at(-1) ?? '') ?? keepFor(headings.at(-1) ?? '') ?? keepFor(text);
  return keep && { keep, about: text };
}

function keepFor(label: string): Keep | undefined {
  return POLICY_LABELS.find(([, pattern]) => pattern.test(label))?.[0];
}
