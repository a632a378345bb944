import type { Proposal, ProposalKind } from '@shared/plan';
import { groupBy, lazy } from '../collections';
import type { Step } from '../contract/step';
import { Likeness } from '../history/likeness';
import type { Situation } from '../contract/types';
import { LIKE_MEANING } from '../text/similarity';
import type { Tree } from '../tree/tree';
import type { TreeFile } from '../tree/tree-file';
import { Authors, type Fact, isBelieved, placeAfter, saying, Side } from './facts';

export type FactFate = 'changed' | 'new' | 'removed' | 'archived' | 'unloaded' | 'loaded' | 'merged' | 'moved';

/** What a run did to one fact. */
export interface FactChange {
  fate: FactFate;
  before?: Fact;
  after?: Fact;
  /** Where it is, or what stands for it, after the run. */
  to?: string;
  by?: Proposal;
}

/** These proposals write links and descriptions that only point to facts, and are not reported as new ones. */
const SIGNPOSTING: ProposalKind[] = ['demote', 'move', 'archive', 'split', 'index', 'link', 'fold', 'relate', 'merge'];
/** A rewritten file is compared within this many statements, which keeps that quick. */
const MOST_COMPARED = 100;

/** Compares the trees before and after a run, fact by fact. Journals are history, and so not part of it. */
export function factChanges(situation: Situation, tree: Tree, applied: Step[]): FactChange[] {
  return new Comparison(new Side(situation.disk, situation), new Side(tree, situation), new Authors(applied)).changes();
}

class Comparison {
  private readonly likeness = new Likeness();
  private readonly found: FactChange[] = [];
  /** What the run wrote, and has not been paired with anything that went. */
  private readonly come = new Set<Fact>();
  private readonly comeByFile = lazy(() => groupBy(this.come, ({ file }) => file));
  private readonly comeByAuthor = lazy(() => groupBy(this.come, (fact) => this.authors.ofWriting(fact)));
  private readonly stillSaid = lazy(() => {
    const facts = [...this.after.tree.files.values()].flatMap((file) => this.after.factsIn(file));
    return groupBy(facts.filter(isBelieved), saying);
  });

  constructor(
    private readonly before: Side,
    private readonly after: Side,
    private readonly authors: Authors,
  ) {}

  changes(): FactChange[] {
    const gone = this.pairWithinFiles().filter(isBelieved);
    const arrivals = groupBy(this.come, saying);
    const unmoved = gone.filter((fact) => !this.pair(fact, arrivals.get(saying(fact))?.shift()));
    const unlike = unmoved.filter((fact) => !this.pair(fact, this.likeIt(fact, this.inPlaceOf(fact))));
    for (const fact of unlike) this.settle(fact);
    for (const after of this.come) {
      if (isBelieved(after) && !after.statement.struck && !this.isSignpost(after))
        this.found.push({ fate: 'new', after, to: after.file.path, by: this.authors.ofWriting(after) });
    }
    return this.found;
  }

  /** Returns the facts that are no longer in their file. */
  private pairWithinFiles(): Fact[] {
    const { before, after } = this;
    for (const file of after.tree.files.values())
      if (!file.disk) for (const fact of after.factsIn(file)) this.come.add(fact);
    return [...before.tree.files.values()].flatMap((file) => {
      const now = this.nowOf(file);
      if (!now) return before.factsIn(file);
      if (now === file && !before.loads.has(file.path) && !after.loads.has(file.path)) return [];
      const present = groupBy(after.factsIn(now), saying);
      // Of several copies, the one whose text was left alone is the one that stays.
      const byTouch = groupBy(before.factsIn(file), (fact) => this.removerOf(fact) !== undefined);
      const gone = [false, true]
        .flatMap((isTouched) => byTouch.get(isTouched) ?? [])
        .filter((fact) => !this.pair(fact, present.get(saying(fact))?.shift()));
      for (const fact of [...present.values()].flat()) this.come.add(fact);
      return gone;
    });
  }

  private pair(before: Fact, after?: Fact): boolean {
    if (!after) return false;
    this.come.delete(after);
    const fate = fateOf(before, after);
    if (!fate) return true;
    const isWithItsFile = before.file.id === after.file.id && saying(before) === saying(after);
    const by = isWithItsFile ? this.authors.ofFile(after.file) : this.removerOf(before);
    // No proposal reworded a line whose link followed a move.
    if (by || fate !== 'changed') this.found.push({ fate, before, after, to: after.file.path, by });
    return true;
  }

  /**
   * Decides the fate of a fact that is gone from its file and was found neither unchanged elsewhere nor reworded in
   * place.
   */
  private settle(before: Fact): void {
    const by = this.removerOf(before);
    const written = (by && this.comeByAuthor().get(by)) ?? [];
    const inPlace = this.inPlaceOf(before);
    // A correction may share no word with what it replaces.
    const successor = this.likeIt(before, written) ?? (by?.kind === 'merge' ? undefined : inPlace[0]);
    if (this.pair(before, successor) || isDroppedListing(before, by)) return;
    const copy = this.stillSaid().get(saying(before))?.[0]?.file.path;
    const archive = written.find(({ standing }) => standing === 'archived')?.file.path;
    if (by?.kind === 'merge' || copy)
      this.found.push({ fate: 'merged', before, by, to: copy ?? this.survivorOf(before, by) });
    else this.found.push({ fate: archive ? 'archived' : 'removed', before, by, to: archive });
  }

  private inPlaceOf(fact: Fact): Fact[] {
    const now = this.nowOf(fact.file);
    if (!now) return [];
    const { start, end } = placeAfter(fact, now);
    return (this.comeByFile().get(now) ?? []).filter(
      (each) =>
        start < end &&
        each.statement.start < end &&
        start < each.statement.end &&
        this.come.has(each) &&
        !each.statement.struck &&
        (!this.isSignpost(each) || fact.statement.links.length > 0),
    );
  }

  private likeIt({ statement }: Fact, others: Fact[]): Fact | undefined {
    const free = others.filter((fact) => this.come.has(fact) && !fact.statement.struck).slice(0, MOST_COMPARED);
    const candidates = free.map((fact) => ({ fact, text: fact.statement.text }));
    return this.likeness.closest(statement.text, candidates, LIKE_MEANING)?.fact;
  }

  private survivorOf({ file }: Fact, by?: Proposal): string | undefined {
    const { tree } = this.after;
    const kept = by?.sources.find(({ path, text }) =>
      tree.document(tree.locate(path) ?? '').statements.some((statement) => statement.text === text),
    );
    return this.authors.heirOf(file.path) ?? (kept && tree.locate(kept.path)) ?? undefined;
  }

  private isSignpost(fact: Fact): boolean {
    const by = this.authors.ofWriting(fact);
    const { links, kind } = fact.statement;
    return (links.length > 0 || kind === 'description') && by !== undefined && SIGNPOSTING.includes(by.kind);
  }

  private removerOf(fact: Fact): Proposal | undefined {
    return this.authors.ofRemoval(fact, this.nowOf(fact.file));
  }

  private nowOf({ id }: TreeFile): TreeFile | undefined {
    const { tree } = this.after;
    return tree.files.get(tree.locate(id) ?? '');
  }
}

/** Whether this is a listing's pointer that was removed with its file. The file's own facts are reported instead. */
function isDroppedListing({ file, statement, standing }: Fact, by?: Proposal): boolean {
  const isListing = standing === 'kept' && statement.links[0]?.whole.start === statement.start;
  return isListing && !by?.byHand && (Boolean(by?.derived) || !by?.sources.some(({ path }) => path === file.path));
}

/** Undefined when it is all the same to the agent. */
function fateOf(before: Fact, after: Fact): FactFate | undefined {
  if (!isBelieved(before)) return isBelieved(after) ? 'new' : undefined;
  if (!isBelieved(after)) return 'archived';
  if (saying(before) !== saying(after)) return 'changed';
  if (before.standing !== after.standing) return after.standing === 'loaded' ? 'loaded' : 'unloaded';
  return before.file.path === after.file.path ? undefined : 'moved';
}
