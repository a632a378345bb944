import { type Loan, layOutAhead, place, pool } from './loans';
import { editor, readingOptions } from './monaco';

const CLEARING_DELAY_MS = 60;

/** An editor that is on loan to a host element. */
export interface Mounted {
  /** The side that shows the result. */
  pane: editor.ICodeEditor;
  configure: (options: editor.IEditorOptions) => void;
  release: () => void;
}

// Monaco's own automatic layout would wrap every line again each time that an editor leaves the page.
const borrowPlain = pool((element) =>
  editor.create(element, { ...readingOptions(), automaticLayout: false, model: null }),
);
const borrowDiff = pool((element) =>
  editor.createDiffEditor(element, {
    ...readingOptions(),
    automaticLayout: false,
    ignoreTrimWhitespace: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    // Memories are prose with long lines, which read better in one wide column.
    renderSideBySide: false,
    hideUnchangedRegions: { enabled: true, contextLineCount: 2, minimumLineCount: 3 },
  }),
);

/** Two texts in an editor, which may not be on the page yet. */
interface Comparison extends Loan<editor.IStandaloneDiffEditor> {
  before: string;
  after: string;
}

function compare(before: string, after: string): Comparison {
  const models = { original: editor.createModel(before), modified: editor.createModel(after) };
  const { element, view, giveBack } = borrowDiff();
  const pane = view.getModifiedEditor();
  const compared = view.createViewModel(models);
  view.setModel(compared);
  const firstDiff = view.onDidUpdateDiff(() => {
    const change = view.getLineChanges()?.[0];
    if (!change) return;
    firstDiff.dispose();
    const lineNumber = Math.min(Math.max(1, change.modifiedStartLineNumber), models.modified.getLineCount());
    if (models.modified.getVersionId() === 1)
      pane.setPosition({ lineNumber, column: models.modified.getLineMaxColumn(lineNumber) });
  });
  const release = (): void => {
    firstDiff.dispose();
    giveBack();
    for (const part of [compared, models.original, models.modified]) part.dispose();
  };
  return { before, after, element, view, giveBack: release };
}

let prepared: Comparison | undefined;
/** Those that have left the page, and are taken apart once the next has been drawn. */
const leaving: Comparison[] = [];

function clearAway(): void {
  for (const comparison of leaving.splice(0)) comparison.giveBack();
}

/** Works a diff out off the page, so that showing it takes one frame. */
export function prepareComparison(before: string, after: string): void {
  if (prepared?.before === before && prepared.after === after) return;
  clearAway();
  prepared?.giveBack();
  prepared = compare(before, after);
  layOutAhead(prepared, prepared.view.getModifiedEditor());
}

function takePrepared(before: string, after: string): Comparison | undefined {
  const found = prepared?.before === before && prepared.after === after ? prepared : undefined;
  if (found) prepared = undefined;
  else clearAway();
  return found;
}

export function mountComparison(host: HTMLElement, before: string, after: string, label: string): Mounted {
  const comparison = takePrepared(before, after) ?? compare(before, after);
  const { view } = comparison;
  const pane = view.getModifiedEditor();
  const names = { originalAriaLabel: `${label}, before`, modifiedAriaLabel: `${label}, after` };
  const takeOut = place(host, comparison, pane);
  // The unfolded file would flash by before its diff is known.
  const isKnown = view.getLineChanges() !== null;
  host.ariaBusy = isKnown ? null : 'true';
  const knowing = view.onDidUpdateDiff(() => (host.ariaBusy = null));
  if (isKnown) for (const side of [view.getOriginalEditor(), pane]) side.renderAsync(true);
  return {
    pane,
    configure: (options) => view.updateOptions({ ...options, ...names }),
    release: () => {
      knowing.dispose();
      host.ariaBusy = null;
      takeOut();
      leaving.push(comparison);
      setTimeout(clearAway, CLEARING_DELAY_MS);
    },
  };
}

/** A new or deleted file has nothing to be compared with: every line is marked. */
export function mountWholeFile(host: HTMLElement, text: string, change: 'added' | 'removed', label: string): Mounted {
  const model = editor.createModel(text.replace(/\r?\n$/, ''));
  const loan = borrowPlain();
  const { view } = loan;
  view.setModel(model);
  const options = { isWholeLine: true, className: `line-${change}`, linesDecorationsClassName: `sign-${change}` };
  model.deltaDecorations([], [{ range: model.getFullModelRange(), options }]);
  const takeOut = place(host, loan, view);
  return {
    pane: view,
    configure: (given) => view.updateOptions({ ...given, ariaLabel: `${label}, ${change}` }),
    release: () => {
      takeOut();
      loan.giveBack();
      model.dispose();
    },
  };
}
