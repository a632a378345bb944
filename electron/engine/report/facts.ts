import type { Proposal } from '@shared/plan';
import { memoized } from '../collections';
import type { Step } from '../contract/step';
import type { Span, Statement } from '../documents/types';
import { isHistory } from '../judgement/types';
import { classOf } from '../contract/classify';
import type { Situation } from '../contract/types';
import type { Revision } from '../splices/revision';
import type { Tree } from '../tree/tree';
import type { TreeFile } from '../tree/tree-file';
import { type Loads, loadsOf } from './loads';

/** How the agent meets a statement: `loaded` at the start, `kept` in a file that it can open, or only as history. */
export type Standing = 'loaded' | 'kept' | 'archived' | 'record';

/** A statement, on one side of a run. */
export interface Fact {
  file: TreeFile;
  statement: Statement;
  standing: Standing;
}

/** One side of a run. */
export class Side {
  readonly loads: Loads;

  readonly factsIn = memoized((file: TreeFile): Fact[] => {
    const { path } = file;
    const kind = classOf(this.situation.layout, this.tree, path);
    const load = this.loads.get(path);
    const isCut = ({ start, end }: Span): boolean => Boolean(load?.cut && start < load.cut.end && load.cut.start < end);
    const standingOf = (statement: Statement): Standing => {
      if (kind?.isOutside) return load ? 'loaded' : 'kept';
      if (isHistory(kind?.role)) return 'record';
      if (!kind || kind.retired) return 'archived';
      return load && !isCut(statement) ? 'loaded' : 'kept';
    };
    return this.tree
      .document(path)
      .statements.map((statement) => ({ file, statement, standing: standingOf(statement) }));
  });

  constructor(
    readonly tree: Tree,
    private readonly situation: Situation,
  ) {
    this.loads = loadsOf(tree, situation);
  }
}

export function isBelieved({ standing }: Fact): boolean {
  return standing === 'loaded' || standing === 'kept';
}

/** What a fact says. Ticking or striking it through makes it another. */
export function saying({ statement: { text, checked, struck } }: Fact): string {
  return `${checked}\0${struck}\0${text}`;
}

/** Which proposal took a fact away or wrote it. None did where only a link followed a move. */
export class Authors {
  private readonly byId: Map<string, Proposal>;
  private readonly deletions: Map<string, { proposal: Proposal; redirect?: string }>;

  constructor(applied: Step[]) {
    this.byId = new Map(applied.map(({ proposal }) => [proposal.id, proposal]));
    this.deletions = new Map(
      applied.flatMap(({ proposal, draft, before }) =>
        draft.operations.flatMap((operation) => {
          if (operation.op !== 'delete') return [];
          const paths = before.has(operation.path) ? [operation.path] : before.paths(operation.path);
          return paths.map((path) => [before.originPath(path), { proposal, redirect: operation.redirect }] as const);
        }),
      ),
    );
  }

  /** `now` is the fact's file after the run. */
  ofRemoval({ file, statement }: Fact, now?: TreeFile): Proposal | undefined {
    if (!now) return this.deletions.get(file.path)?.proposal;
    let span: Span = statement;
    let last: string | undefined;
    for (const revision of now.revisions) {
      const by = splicer(revision, span);
      span = spanAfter(revision, span);
      last = by ?? last;
      if (span.start === span.end) break;
    }
    return this.byId.get(last ?? '');
  }

  ofWriting({ file, statement }: Fact): Proposal | undefined {
    let span: Span = statement;
    for (const revision of file.revisions.toReversed()) {
      const by = revision.authorAt(span.start);
      if (by) return this.byId.get(by);
      span = { start: revision.backward(span.start), end: revision.backward(span.end) };
    }
    return this.byId.get(file.createdBy ?? '');
  }

  /** The last proposal that moved or edited a file. */
  ofFile({ moves, changedBy }: TreeFile): Proposal | undefined {
    return this.byId.get(moves.at(-1)?.by ?? changedBy.at(-1) ?? '');
  }

  /** The file into which a deleted one was merged. */
  heirOf(path: string): string | undefined {
    return this.deletions.get(path)?.redirect;
  }
}

/** Where a fact's place is once its file is `now`. */
export function placeAfter({ statement }: Fact, now: TreeFile): Span {
  return now.revisions.reduce<Span>((span, revision) => spanAfter(revision, span), statement);
}

/** It grows to take in whatever replaced a part of it. */
function spanAfter(revision: Revision, span: Span): Span {
  const carried = revision.carry(span);
  const last = carried.crossed.at(-1);
  const end = last && last.end >= span.end ? last.at + last.text.length : carried.span.end;
  return { start: revision.nearest(span.start), end };
}

/** A checkbox, or the marks that strike a line through, stand just outside its words. */
function splicer(revision: Revision, { start, end }: Span): string | undefined {
  if (revision.mendsForm) return undefined;
  const lead = '[ ] '.length;
  const within = (span: Span): string | undefined => revision.carry(span).crossed.find((each) => !each.followsMove)?.by;
  return within({ start, end }) ?? within({ start: Math.max(0, start - lead), end: end + 1 });
}
