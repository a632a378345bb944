import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { editor, readingOptions } from './monaco';

const [LEAST_HEIGHT, MOST_OF_WINDOW] = [96, 0.5];

interface MonacoTextProps {
  start: string;
  /** The number that the first line has in its file. */
  firstLine: number;
  label: string;
  onChange: (text: string) => void;
}

/** An editor for some lines of a file. It takes the keyboard, with the cursor at the end of the first line. */
export default function MonacoText({ start, firstLine, label, onChange }: MonacoTextProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const model = editor.createModel(start);
    const view = editor.create(element, {
      ...readingOptions(),
      ...{ model, readOnly: false, domReadOnly: false, ariaLabel: label, padding: { top: 8, bottom: 8 } },
      ...{ autoIndent: 'none', autoClosingBrackets: 'never', autoClosingQuotes: 'never', lineDecorationsWidth: 12 },
      lineNumbers: (line) => String(line + firstLine - 1),
    });
    const fit = (): void => {
      element.style.height = `${Math.max(LEAST_HEIGHT, Math.min(innerHeight * MOST_OF_WINDOW, view.getContentHeight()))}px`;
    };
    fit();
    view.onDidContentSizeChange(fit);
    view.onDidChangeModelContent(() => changed(model.getValue(editor.EndOfLinePreference.LF)));
    view.setPosition({ lineNumber: 1, column: model.getLineMaxColumn(1) });
    // The sheet around it takes the focus as it opens.
    const focusing = requestAnimationFrame(() => view.focus());
    return () => {
      cancelAnimationFrame(focusing);
      view.dispose();
      model.dispose();
    };
  }, [start, firstLine, label]);
  return <div ref={host} />;
}
