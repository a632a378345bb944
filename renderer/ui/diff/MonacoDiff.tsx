import { type ReactNode, useEffect, useRef } from 'react';
import { editor, readingOptions } from './monaco';

/** Up to here an editor is as tall as its text; beyond, it scrolls, so that a huge file stays cheap. */
const MAX_HEIGHT = 2400;

type Dispose = () => void;

function fitHeight(host: HTMLElement, pane: editor.ICodeEditor): void {
  const fit = (): void => {
    host.style.height = `${Math.min(MAX_HEIGHT, pane.getContentHeight())}px`;
  };
  pane.onDidContentSizeChange(fit);
  fit();
}

function mountComparison(host: HTMLElement, before: string, after: string, label: string): Dispose {
  const models = { original: editor.createModel(before), modified: editor.createModel(after) };
  const view = editor.createDiffEditor(host, {
    ...readingOptions(),
    originalAriaLabel: `${label}, before`,
    modifiedAriaLabel: `${label}, after`,
    ignoreTrimWhitespace: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    // Memories are prose with long lines, which read better in one wide column.
    renderSideBySide: false,
    hideUnchangedRegions: { enabled: true, contextLineCount: 2, minimumLineCount: 3 },
  });
  const comparison = view.createViewModel(models);
  view.setModel(comparison);
  // The unfolded file would flash by before its diff is known.
  host.ariaBusy = 'true';
  view.onDidUpdateDiff(() => (host.ariaBusy = null));
  fitHeight(host, view.getModifiedEditor());
  return () => {
    view.setModel(null);
    for (const part of [comparison, view, models.original, models.modified]) part.dispose();
  };
}

/** A new or deleted file has nothing to be compared with: every line is marked. */
function mountWholeFile(host: HTMLElement, text: string, change: 'added' | 'removed', label: string): Dispose {
  const model = editor.createModel(text.replace(/\r?\n$/, ''));
  const view = editor.create(host, { ...readingOptions(), model, ariaLabel: `${label}, ${change}` });
  view.createDecorationsCollection([
    {
      range: model.getFullModelRange(),
      options: {
        isWholeLine: true,
        className: `line-${change}`,

        linesDecorationsClassName: `sign-${change}`,
      },
    },
  ]);
  fitHeight(host, view);
  return () => {
    view.dispose();
    model.dispose();
  };
}

interface MonacoDiffProps {
  before: string | null;
  after: string | null;
  label: string;
}

export default function MonacoDiff({ before, after, label }: MonacoDiffProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const host = ref.current;
    if (!host) return;
    if (before === null) return mountWholeFile(host, after ?? '', 'added', label);
    if (after === null) return mountWholeFile(host, before, 'removed', label);
    return mountComparison(host, before, after, label);
  }, [before, after, label]);
  return <div ref={ref} className="diff-editor" />;
}
