import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import { isScrambled } from './looks';
import type { SecretMatch } from './types';

/** These report a whole URL, file or assignment and not the value in it, or obey comments in the text. */
const UNFIT = /-(?:gcp|basicauth|database-connection-string|privatekey|filter-comments)$/;
/** The rules are shown only what could be a token, which spares them nearly all of a text. */
const CANDIDATE = /\b\w[\w.+/=-]{19,}/g;

/** Secretlint's own runner is asynchronous and its results quote the source, so its rules are called directly. */
function reportsOn(content: string): SecretMatch[] {
  const found: SecretMatch[] = [];
  for (const rule of rules.filter(({ meta }) => !UNFIT.test(meta.id))) {
    const label = `Token of ${rule.meta.id.replace(/^.*-rule-/, '')}`;
    const context = {
      createTranslator: () => () => undefined,
      report: ({ range: [start, end] }: { range: readonly [number, number] }) => found.push({ start, end, label }),
    };
    void rule.create(context as unknown as SecretLintRuleContext, {}).file?.({ content } as SecretLintSourceCode);
  }
  return found;
}

/** Tokens in the formats that secretlint keeps track of. */
export function vendorTokens(text: string): SecretMatch[] {
  const found: SecretMatch[] = [];
  for (let match = CANDIDATE.exec(text); match; match = CANDIDATE.exec(text)) {
    const { index, 0: candidate } = match;
    if (!isScrambled(candidate)) continue;
    for (const { start, end, label } of reportsOn(candidate))
      // With a label before it, a report is of an assignment.
      if (!/^[\w-]+=[^=]/.test(candidate.slice(start, end)))
        found.push({ start: index + start, end: index + end, label });
  }
  return found;
}
