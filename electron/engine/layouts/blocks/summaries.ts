import { addTo, unique } from '../../collections';
import { dayInName } from '../../documents/dates';
import { dayField, listField } from '../../documents/fields';
import type { Day, Statement } from '../../documents/types';
import { opponentsIn } from '../../judgement/types';
import type { RuleContext } from '../../contract/types';
import { TermIndex } from '../../text/term-index';
import type { MemoryBlock } from './block';
import { isSummary } from './places';
import { keepsParticulars, sharedTerms, wordingOf } from './wording';

export interface Mention {
  path: string;
  day: Day;
  statement: Statement;
}

/** The share of a block's opening statement that a line must repeat. */
const RESTATED_SHARE = 0.75;
/** Fewer terms than this meet in a line by chance. */
const FEWEST_TERMS = 3;
/** Only this many of the latest lines with a term are checked, so that a common term does not take quadratic time. */
const MOST_MENTIONS = 100;

/** What the dated summaries say of the blocks. */
export class Summaries {
  private readonly byTag = new Map<string, string[]>();
  private readonly byTerm = new TermIndex<Mention>();
  private readonly contradicting = new Set<string>();

  constructor(context: RuleContext) {
    const { tree, judgement, today } = context;
    const dated: { path: string; day: Day }[] = [];
    for (const path of tree.paths().filter(isSummary)) {
      for (const tag of listField(tree.document(path), 'tags')) addTo(this.byTag, tag, path);
      const day = dayField(tree.document(path), 'date', context) ?? dayInName(path);
      if (day && day <= today) dated.push({ path, day });
    }
    for (const { path, day } of dated.sort((a, b) => b.day.localeCompare(a.day))) {
      for (const statement of tree.document(path).statements) {
        if (statement.struck || statement.checked === false || /[?？]$/.test(statement.text)) continue;
        this.byTerm.add({ path, day, statement }, wordingOf(statement).terms);
      }
    }
    for (const [a, b] of judgement.contradictions.flatMap(opponentsIn))
      this.contradicting.add(pairOf(a.statement, b.statement));
  }

  /** The paths of the summaries with a tag. */
  tagged(tag: string): string[] {
    return this.byTag.get(tag) ?? [];
  }

  /** The lines that say again what a block opens with, newest first. */
  restating({ statements: [lead] }: MemoryBlock): Mention[] {
    if (!lead || wordingOf(lead).terms.size < FEWEST_TERMS) return [];
    const claim = wordingOf(lead);
    const needed = Math.ceil(claim.terms.size * RESTATED_SHARE);
    // A line with enough of the terms must have one of the rarest few.
    const candidates = this.byTerm
      .rarest(claim.terms, claim.terms.size - needed + 1)
      .flatMap((mentions) => mentions.slice(0, MOST_MENTIONS));
    return unique(candidates)
      .filter(({ statement }) => {
        const line = wordingOf(statement);
        const agrees = line.stance === claim.stance && keepsParticulars(line, claim);
        return agrees && sharedTerms(claim, line) >= needed && !this.contradicting.has(pairOf(lead, statement));
      })
      .sort((a, b) => b.day.localeCompare(a.day));
  }
}

function pairOf(statement: Statement, line: Statement): string {
  return `${statement.text}\n${line.text}`;
}
