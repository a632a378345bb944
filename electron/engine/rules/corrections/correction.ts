import { type Answer, keptOf } from '@shared/decisions';
import { shorten } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { fingerprint } from '../../fingerprint';
import { type Assertion, type Contradiction, entriesOf, isEditable, type Side } from '../../judgement/types';
import { unmask } from '../../secrets/unmask';
import type { Operation } from '../../tree/operations';
import { replaceSpan } from '../edits';
import type { RuleContext } from '../../contract/types';
import { inPlaceOfClause, lineForOwnWords, orRetired, resultsOfOwnWords, wholeLine } from './own-words';
import { type Result, resultsOfKeeping } from './results';
import { rewrite, sourceOf, statementFrom } from './source';

/** The line keeps the marker that it has. */
const BULLET = /^[-*+] (?:\[[ xX]\] )?/;

/** A corrected line now agrees with the one that won, on purpose: the two are not offered as duplicates. */
export function correctedNote(text: string): string {
  return `corrected:${fingerprint(text)}`;
}

/** The statements that an answer goes against. */
export function losersOf(contradiction: Contradiction, answer: Answer): Assertion[] {
  const kept = keptOf(contradiction.sides, answer.choice);
  return kept || answer.choice === 'own' ? entriesOf(...contradiction.sides.filter((side) => side !== kept)) : [];
}

/** A task is corrected by its box. */
export function isTick({ statement, claim }: Assertion): boolean {
  return statement.checked !== undefined && claim.type === 'state' && claim.span === null;
}

/** What keeping a side writes, with first the line that most needs a person's wording. */
export function proposedResults(kept: Side, sides: Side[], holdsSecret: (text: string) => boolean): Result[] {
  const isTickable = ['done', 'open'].includes(kept.entry.claim.value);
  return resultsOfKeeping(kept, sides, holdsSecret)
    .map(({ entry, source }) => ({
      entry,
      source: isTick(entry) && isTickable && source !== '' ? sourceOf(entry) : source,
    }))
    .sort((a, b) => Number(b.source === null) - Number(a.source === null));
}

function resultsOfAnswer({ sides }: Contradiction, answer: Answer, context: RuleContext): Result[] {
  const kept = keptOf(sides, answer.choice);
  const proposed = kept ? proposedResults(kept, sides, (text) => context.holdsSecret(text)) : [];
  const line = answer.choice === 'own' ? lineForOwnWords(sides) : proposed[0]?.entry;
  if (!line || answer.text === undefined) return proposed;
  const words = unmask(
    sourceOf(line),
    context.mask(sourceOf(line)),
    answer.text.replace(/\s*\n\s*/g, ' ').replace(BULLET, ''),
  );
  if (words === null) return [{ entry: line, source: null }];
  const source = answer.choice === 'own' && !answer.wholeLine ? inPlaceOfClause(line, words) : wholeLine(line, words);
  if (!kept) return resultsOfOwnWords(sides, line, source);
  return [{ entry: line, source }, ...proposed.slice(1).map(orRetired)];
}

function operationsOf({ entry, source }: Result, kept: Side | undefined, { tree }: RuleContext): Operation[] {
  if (source === null) return [];
  const { file, statement } = entry;
  const box = file.text.lastIndexOf('[', statement.start - 1) + 1;
  const ticks = kept && isTick(entry) && source !== '' && statement.checked !== (kept.entry.claim.value === 'done');
  return [
    ...(ticks ? [replaceSpan(file.path, { start: box, end: box + 1 }, statement.checked ? ' ' : 'x')] : []),
    ...(source === sourceOf(entry) ? [] : [rewrite(tree, entry, source)]),
  ];
}

/** The proposal that carries out an answer. There is none when nothing that it goes against can be edited. */
export function correction(
  id: string,
  contradiction: Contradiction,
  answer: Answer,
  context: RuleContext,
): Draft | undefined {
  if (!losersOf(contradiction, answer).some(isEditable)) return undefined;
  const results = resultsOfAnswer(contradiction, answer, context);
  const [first] = results;
  if (!first) return undefined;
  const kept = keptOf(contradiction.sides, answer.choice);
  const words = answer.text ?? kept?.entry.statement.text ?? '';
  const written = results.flatMap(({ entry, source }) => (source ? statementFrom(entry, source).text : []));
  const unworded = results.find(({ source }) => source === null)?.entry;
  const draft: Draft = {
    kind: 'correct',
    identity: [id, answer.choice, words],
    answers: id,
    title: `Correct “${shorten(first.entry.statement.text)}”`,
    reason: `You chose “${shorten(words, 200)}”.`,
    risk: 'review',
    sources: [...results.map(({ entry }) => entry), ...(kept ? [kept.entry] : [])].map(({ file, statement }) =>
      context.tree.quote(file.path, statement),
    ),
    operations: unworded ? [] : results.flatMap((result) => operationsOf(result, kept, context)),
    remember: Object.fromEntries(written.map((text) => [correctedNote(text), context.today])),
    tally: results.map(({ entry }) => ({ group: entry.file.store, action: 'corrected', count: 1 })),
  };
  if (unworded) {
    const place = `${unworded.file.path}:${unworded.statement.line}`;
    return {
      ...draft,
      unworded: { lines: results.map(({ entry }) => ({ ...entry.statement, path: entry.file.path })), holds: words },
      blocked: `It needs your wording for ${place}, since the rules cannot be sure what else there is still true.`,
    };
  }
  return context.layout.finishCorrection?.(draft, kept?.entry, context) ?? draft;
}
