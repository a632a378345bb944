import { editor, readingOptions } from './monaco';

/** Up to here an editor is as tall as its text; beyond, it scrolls, so that a huge file stays cheap. */
const MAX_HEIGHT = 2400;
const MOST_SPARES = 4;

/** An editor that is on loan to a host element. */
export interface Mounted {
  /** The side that shows the result. */
  pane: editor.ICodeEditor;
  configure: (options: editor.IEditorOptions) => void;
  release: () => void;
}

/** Making an editor takes far longer than giving one another text, so they are kept and lent out. */
function pool<View extends editor.IEditor>(
  create: (element: HTMLElement) => View,
): (host: HTMLElement) => { view: View; giveBack: () => void } {
  const spares: { element: HTMLElement; view: View }[] = [];
  return (host) => {
    const spare = spares.pop();
    const element = spare?.element ?? Object.assign(document.createElement('div'), { className: 'diff-pane' });
    host.append(element);
    const view = spare?.view ?? create(element);
    view.layout();
    const giveBack = (): void => {
      view.setModel(null);
      element.remove();
      if (spares.length < MOST_SPARES) spares.push({ element, view });
      else view.dispose();
    };
    return { view, giveBack };
  };
}

const borrowPlain = pool((element) => editor.create(element, { ...readingOptions(), model: null }));
const borrowDiff = pool((element) =>
  editor.createDiffEditor(element, {
    ...readingOptions(),
    ignoreTrimWhitespace: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    // Memories are prose with long lines, which read better in one wide column.
    renderSideBySide: false,
    hideUnchangedRegions: { enabled: true, contextLineCount: 2, minimumLineCount: 3 },
  }),
);

function fitHeight(host: HTMLElement, pane: editor.ICodeEditor): { dispose(): void } {
  const fit = (): void => {
    host.style.height = `${Math.min(MAX_HEIGHT, pane.getContentHeight())}px`;
  };
  fit();
  return pane.onDidContentSizeChange(fit);
}

export function mountComparison(host: HTMLElement, before: string, after: string, label: string): Mounted {
  const models = { original: editor.createModel(before), modified: editor.createModel(after) };
  const { view, giveBack } = borrowDiff(host);
  const pane = view.getModifiedEditor();
  const names = { originalAriaLabel: `${label}, before`, modifiedAriaLabel: `${label}, after` };
  const comparison = view.createViewModel(models);
  view.setModel(comparison);
  // The unfolded file would flash by before its diff is known.
  host.ariaBusy = 'true';
  const firstDiff = view.onDidUpdateDiff(() => {
    const change = view.getLineChanges()?.[0];
    host.ariaBusy = null;
    if (!change) return;
    firstDiff.dispose();
    const lineNumber = Math.min(Math.max(1, change.modifiedStartLineNumber), models.modified.getLineCount());
    if (models.modified.getVersionId() === 1)
      pane.setPosition({ lineNumber, column: models.modified.getLineMaxColumn(lineNumber) });
  });
  const fitting = fitHeight(host, pane);
  return {
    pane,
    configure: (options) => view.updateOptions({ ...options, ...names }),
    release: () => {
      for (const listener of [firstDiff, fitting]) listener.dispose();
      host.ariaBusy = null;
      giveBack();
      for (const part of [comparison, models.original, models.modified]) part.dispose();
    },
  };
}

/** A new or deleted file has nothing to be compared with: every line is marked. */
export function mountWholeFile(host: HTMLElement, text: string, change: 'added' | 'removed', label: string): Mounted {
  const model = editor.createModel(text.replace(/\r?\n$/, ''));
  const { view, giveBack } = borrowPlain(host);
  view.setModel(model);
  const options = { isWholeLine: true, className: `line-${change}`, linesDecorationsClassName: `sign-${change}` };
  model.deltaDecorations([], [{ range: model.getFullModelRange(), options }]);
  const fitting = fitHeight(host, view);
  return {
    pane: view,
    configure: (given) => view.updateOptions({ ...given, ariaLabel: `${label}, ${change}` }),
    release: () => {
      fitting.dispose();
      giveBack();
      model.dispose();
    },
  };
}
