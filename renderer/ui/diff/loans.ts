import type { editor } from './monaco';

/** Up to here an editor is as tall as its text; beyond, it scrolls, so that a huge file stays cheap. */
const MAX_HEIGHT = 2400;
const MOST_SPARES = 4;

export interface Loan<View> {
  element: HTMLElement;
  view: View;
  giveBack: () => void;
}

/** Making an editor takes far longer than giving one another text, so they are kept and lent out. */
export function pool<View extends editor.IEditor>(create: (element: HTMLElement) => View): () => Loan<View> {
  const spares: { element: HTMLElement; view: View }[] = [];
  return () => {
    const spare = spares.pop();
    const element = spare?.element ?? Object.assign(document.createElement('div'), { className: 'diff-pane' });
    const view = spare?.view ?? create(element);
    const giveBack = (): void => {
      view.setModel(null);
      if (spares.length < MOST_SPARES) spares.push({ element, view });
      else view.dispose();
    };
    return { element, view, giveBack };
  };
}

/** Of the last editor that was shown, which the next is likely to share. */
let lastWidth = 600;

function heightOf(pane: editor.ICodeEditor): number {
  return Math.min(MAX_HEIGHT, pane.getContentHeight());
}

/** Puts an editor into its host, as wide as that and as tall as its text. Returns a function that takes it out. */
export function place(
  host: HTMLElement,
  { element, view }: Loan<editor.IEditor>,
  pane: editor.ICodeEditor,
): () => void {
  lastWidth = host.clientWidth;
  let width = lastWidth;
  const fit = (): void => {
    host.style.height = `${heightOf(pane)}px`;
    view.layout({ width, height: heightOf(pane) });
  };
  const resizing = new ResizeObserver(([entry]) => {
    if (!entry || Math.round(entry.contentRect.width) === width) return;
    width = lastWidth = Math.round(entry.contentRect.width);
    fit();
  });
  const growing = pane.onDidContentSizeChange(({ contentHeightChanged }) => contentHeightChanged && fit());
  host.append(element);
  fit();
  resizing.observe(host);
  return () => {
    resizing.disconnect();
    growing.dispose();
    element.remove();
  };
}

/** Gives an editor that is not on the page the size that it will probably have there. */
export function layOutAhead({ view }: Loan<editor.IEditor>, pane: editor.ICodeEditor): void {
  view.layout({ width: lastWidth, height: heightOf(pane) });
}
