import type { Lost, LostFile, LostLine } from '@shared/history';
import { addTo, lazy, memoized, unique } from '../collections';
import { dayInPath } from '../documents/dates';
import { isMachineText } from '../documents/noise';
import type { Tree } from '../tree/tree';
import { sentencesOf } from './fates';
import type { Unit } from './outline';
import { stumpsOf } from './put-back';
import type { FileTransition, HistoryStep } from './steps';
import type { Versions } from './versions';
import { type Loss, type Strand, Weave } from './weave';

interface Change {
  step: HistoryStep;
  transition: FileTransition;
}

const PARTS: Partial<Record<Unit['type'], LostLine['part']>> = {
  heading: 'heading',
  code: 'code',
  field: 'front matter',
};
/** Of what a run removes, only these count as lost. The rest, such as headings, is its own tidying. */
const STATEMENTS: Unit['type'][] = ['bullet', 'paragraph', 'row', 'record'];

/** Finds the text that these steps, oldest first, removed from a root and that has not come back. It is not masked. */
export class Losses {
  /** By where the file is today; oldest first. */
  private readonly changes = new Map<string, Change[]>();
  private readonly deleted = new Map<string, Change>();
  private readonly inRoot = lazy(() => this.sentencesIn(this.tree.paths()));
  private readonly inLongTerm = lazy(() => this.sentencesIn(this.tree.paths().filter((path) => !dayInPath(path))));

  /** What a step wrote to each file that is no journal. */
  private readonly arrivals = memoized((step: HistoryStep) =>
    step.files
      .filter(({ to }) => to !== null && !dayInPath(to))
      .map((transition) => ({ transition, texts: lazy(() => this.textsAdded(transition)) })),
  );

  constructor(
    private readonly steps: HistoryStep[],
    private readonly versions: Versions,
    private readonly tree: Tree,
  ) {
    const movedTo = new Map<string, string | null>();
    for (const step of steps.toReversed()) {
      for (const transition of step.files) {
        const { from, to } = transition;
        const path = to ?? from ?? '';
        const now = movedTo.get(path) ?? (tree.has(path) ? path : null);
        if (from !== null && to !== null && from !== to) movedTo.set(from, now);
        if (now !== null) addTo(this.changes, now, { step, transition });
        else if (to === null && step.kind !== 'undo' && !this.deleted.has(path))
          this.deleted.set(path, { step, transition });
      }
    }
    for (const changes of this.changes.values()) changes.reverse();
  }

  all(): Lost {
    const ranks = new Map(this.steps.map(({ id }, index) => [id, index]));
    const lines = [...this.changes.keys()].flatMap((path) =>
      this.listed(path, this.weaveOf(path)).map((loss) => lineOf(path, loss)),
    );
    return {
      files: [...this.deleted].flatMap(([path, change]) => this.fileOf(path, change) ?? []),
      lines: lines.sort((a, b) => (ranks.get(b.entry) ?? 0) - (ranks.get(a.entry) ?? 0)),
    };
  }

  /**
   * A file's versions merged into one `Weave`. A version that was only appended to is skipped, unless it is the last or
   * `wanted`.
   */
  weaveOf(path: string, wanted?: string): Weave {
    const weave = new Weave(this.versions.formats(path));
    let cause: HistoryStep | undefined;
    const add = (version: string | null): void => {
      const text = this.versions.text(version);
      if (text !== null) weave.add(version ?? 'none', text, cause);
    };
    const changes = this.changes.get(path) ?? [];
    for (const { step, transition } of changes) {
      const { before, after } = transition;
      if (this.versions.onlyAppends(transition) && before !== wanted && after !== wanted) continue;
      add(before);
      cause = step;
      add(after);
    }
    if (cause) add(changes.at(-1)?.transition.after ?? null);
    return weave;
  }

  /** The losses that a person would miss: not those whose words are still in the file, or went to another. */
  listed(path: string, weave: Weave): Loss[] {
    return weave.losses().filter((loss) => {
      const { fate, words, cut, lines } = loss;
      if (fate === 'moved' || fate === 'restyled') return false;
      // A fence is listed only if it went alone.
      if (words.length === 0) return cut.strands.every((strand) => !strand.loss?.words.length);
      if (cut.step.kind !== 'apply') return !this.wentElsewhere(path, loss);
      const present = dayInPath(path) ? this.inRoot() : this.inLongTerm();
      const isFact = STATEMENTS.includes(lines[0].unit.type) && !lines[0].frame.includes(lines[0]);
      return isFact && !isMachineText(words.join(' ')) && !words.every((word) => present.has(word));
    });
  }

  /** Sorts what a file lost, in the steps that `takes` accepts, into what is missing and what was reworded. */
  missing(path: string, weave: Weave, takes: (cut: Loss['cut']) => boolean): Missing {
    const losses = this.listed(path, weave).filter(({ cut }) => takes(cut));
    const missing = new Set(losses.filter(isMissing));
    // Blank lines and fences are restored with the lines that were removed with them, or alone if nothing replaced
    // them.
    const cuts = unique(weave.strands.flatMap(({ cut, isPresent }) => (cut && !isPresent && takes(cut) ? cut : [])));
    const whole = cuts.filter(({ strands, isClean }) => {
      const own = strands.flatMap(({ loss, isPresent }) => (loss && !isPresent ? loss : []));
      return (
        own.every((loss) => missing.has(loss) || !loss.words.length) &&
        (isClean || own.some((loss) => missing.has(loss)))
      );
    });
    return {
      strands: [
        ...[...missing].flatMap(({ strands }) => strands),
        ...whole.flatMap((cut) => cut.strands.filter((strand) => strand.cut === cut)),
      ],
      reworded: losses.length - missing.size,
    };
  }

  private wentElsewhere(path: string, { cut, words, lines }: Loss): boolean {
    const own = this.changes.get(path)?.find(({ step }) => step === cut.step)?.transition;
    return this.arrivals(cut.step).some(
      ({ transition, texts }) =>
        transition !== own &&
        (words.every((word) => texts().has(word)) || lines.every(({ text }) => texts().has(text.trim()))),
    );
  }

  /** Both as lines and as sentences. */
  private textsAdded(transition: FileTransition): Set<string> {
    const [before, after] = [transition.before, transition.after].map(
      (version) => this.versions.text(version)?.split('\n') ?? [],
    );
    const old = new Set(before);
    return new Set([
      ...(after ?? []).filter((line) => !old.has(line)).map((line) => line.trim()),
      ...this.versions.added(transition).flatMap(({ text }) => sentencesOf(text)),
    ]);
  }

  private fileOf(path: string, { step, transition: { before: version } }: Change): LostFile | undefined {
    const bytes = version === null ? null : this.versions.bytes(version);
    if (version === null || !bytes) return undefined;
    const excerpt = this.versions.statements(path, version)[0]?.text ?? '';
    return { path, version, ...causeOf(step), bytes: bytes.length, excerpt };
  }

  private sentencesIn(paths: readonly string[]): Set<string> {
    return new Set(
      paths.flatMap((path) => this.tree.document(path).statements.flatMap(({ text }) => sentencesOf(text))),
    );
  }
}

interface Missing {
  strands: Strand[];
  reworded: number;
}

function isMissing(loss: Loss): boolean {
  return loss.fate === 'lost' || (loss.fate === 'shortened' && stumpsOf(loss) !== null);
}

function causeOf({ id, at, kind }: HistoryStep): Pick<LostFile, 'at' | 'entry' | 'by'> {
  return { at, entry: id, by: kind === 'apply' ? 'run' : 'outside' };
}

export function lineOf(path: string, loss: Loss): LostLine {
  const { lines, words, cut, fate, successor } = loss;
  const part = PARTS[lines[0].unit.type];
  const isVerbatim = part === 'code' || part === 'front matter' || words.length === 0;
  const gone = fate === 'shortened' ? words.filter((word) => !successor?.words.includes(word)) : words;
  return {
    ...{ path, version: cut.version, line: lines[0].number, endLine: lines.at(-1)?.number ?? lines[0].number },
    ...causeOf(cut.step),
    text: isVerbatim ? lines.map(({ text }) => text).join('\n') : gone.join(' '),
    ...(part && { part }),
    ...(!isMissing(loss) && { replacedBy: successor?.words.join(' ') }),
  };
}
