import { addTo, groupBy } from '../../collections';
import type { Statement } from '../../documents/types';
import { opponentsIn } from '../../judgement/types';
import { correctedNote } from '../../rules/corrections/correction';
import type { RuleContext } from '../../contract/types';
import { type MemoryBlock, blocksOf } from './block';
import { areAtOdds, termsOf, wordingOf } from './wording';

export interface Twin extends MemoryBlock {
  lead: Statement;
  /** The statement that was judged to say all that `lead` says. */
  fullest?: Statement;
}

/** Bounds on what is compared pair by pair. More twins than this merge over several runs. */
const MOST_TWINS = 40;
const MOST_STATEMENTS = 60;

/** Groups of blocks that hold one memory. The first of each is the one to keep. */
export function twinsOf(context: RuleContext): Twin[][] {
  const fullest = fullestWordings(context);
  const candidates = blocksOf(context).flatMap((block): Twin[] => {
    const [lead] = block.statements;
    if (!lead || context.holdsSecret(context.tree.text(block.path))) return [];
    const standsAlone = !lead.hasChildren && wordingOf(lead).terms.size > 1 && !/[:：]$/.test(lead.text);
    return standsAlone || fullest.has(lead) ? [{ ...block, lead, fullest: fullest.get(lead) }] : [];
  });
  const rivals = rivalsOf(context);
  const agree = (a: Twin, b: Twin): boolean =>
    !rivals.get(a.path)?.includes(b.path) && haveOneSubject(context, a, b) && !differInDetail(a, b);
  const alike = groupBy(candidates, (twin) => wordingOf(twin.fullest ?? twin.lead).claim);
  return [...alike.values()].flatMap((twins) => gather(context, twins.slice(0, MOST_TWINS), agree));
}

function gather(context: RuleContext, twins: Twin[], agree: (a: Twin, b: Twin) => boolean): Twin[][] {
  const rank = ({ tier, path }: Twin): number => (tier === 'core' ? 2 : 0) + Number(context.isPinned(path));
  const birth = ({ created, confirmed }: Twin): string => created ?? confirmed;
  const waiting = new Set(twins.toSorted((a, b) => rank(b) - rank(a) || birth(a).localeCompare(birth(b))));
  const groups: Twin[][] = [];
  for (const survivor of waiting) {
    waiting.delete(survivor);
    const group = [survivor];
    const fits = (twin: Twin): boolean =>
      !context.isPinned(twin.path) && sharesTag(group, twin) && group.every((member) => agree(member, twin));
    // Each newcomer brings tags, which may let in a block that was passed over.
    for (let next = [...waiting].find(fits); next; next = [...waiting].find(fits)) {
      group.push(next);
      waiting.delete(next);
    }
    if (group.length > 1) groups.push(group);
  }
  return groups;
}

function sharesTag(group: Twin[], { tags }: Twin): boolean {
  const known = new Set(group.flatMap((member) => member.tags));
  return known.size === 0 || tags.length === 0 || tags.some((tag) => known.has(tag));
}

export function areJudgedAlike(a: Twin, b: Twin): boolean {
  return a.fullest !== undefined && a.fullest === b.fullest;
}

function haveOneSubject({ tree }: RuleContext, a: Twin, b: Twin): boolean {
  if (a.project && b.project && a.project !== b.project) return false;
  if (areJudgedAlike(a, b)) return true;
  if (areAtOdds(wordingOf(a.lead), wordingOf(b.lead))) return false;
  const labelOf = ({ path, lead }: Twin): string =>
    [tree.document(path).title, ...lead.headings, ...lead.parents].join('\n');
  const isNamedBy = (twin: Twin, other: Twin): boolean => {
    const terms = new Set([...termsOf(labelOf(other)), ...wordingOf(other.lead).terms]);
    return termsOf(labelOf(twin)).every((term) => terms.has(term));
  };
  return isNamedBy(a, b) || isNamedBy(b, a);
}

function differInDetail(a: Twin, b: Twin): boolean {
  const own = (twin: Twin, other: Twin): Statement[] => {
    const shared = new Set(other.statements.map(({ text }) => text));
    return twin.statements.slice(1, MOST_STATEMENTS).filter(({ text }) => !shared.has(text));
  };
  const others = own(b, a).map(wordingOf);
  return own(a, b).some((statement) => others.some((other) => areAtOdds(wordingOf(statement), other)));
}

function fullestWordings(context: RuleContext): Map<Statement, Statement> {
  const { tree, judgement } = context;
  const wordings = new Map<Statement, Statement>();
  for (const group of judgement.duplicates) {
    const fullest = tree.follow(group.fullest)?.statement;
    if (!fullest) continue;
    for (const { statement } of group.entries.flatMap((entry) => tree.follow(entry) ?? [])) {
      if (!context.recall(correctedNote(statement.text))) wordings.set(statement, fullest);
    }
  }
  return wordings;
}

/** The files that each file still contradicts. */
function rivalsOf({ tree, judgement }: RuleContext): Map<string, string[]> {
  const rivals = new Map<string, string[]>();
  for (const pair of judgement.contradictions.flatMap(opponentsIn)) {
    const [a, b] = pair.map((entry) => tree.follow(entry)?.path);
    if (a && b) addTo(rivals, a, b);
  }
  return rivals;
}
