import { type ReactNode, useEffect, useRef } from 'react';
import { mountComparison, type Mounted, mountWholeFile } from './editors';

/** Makes a diff's result editable. */
export interface Editing {
  /** What was typed before this editor was shown. */
  typed: () => string | undefined;
  onChange: (text: string) => void;
  takesFocus: boolean;
}

interface MonacoDiffProps {
  before: string | null;
  after: string | null;
  label: string;
  editing?: Editing;
}

function mount(host: HTMLElement, before: string | null, after: string | null, label: string): Mounted {
  if (before === null) return mountWholeFile(host, after ?? '', 'added', label);
  if (after === null) return mountWholeFile(host, before, 'removed', label);
  return mountComparison(host, before, after, label);
}

export default function MonacoDiff({ before, after, label, editing }: MonacoDiffProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const mounted = useRef<Mounted>(null);
  const latest = useRef(editing);
  const readOnly = !editing;
  useEffect(() => {
    latest.current = editing;
  });
  useEffect(() => {
    if (!ref.current) return;
    mounted.current = mount(ref.current, before, latest.current?.typed() ?? after, label);
    return mounted.current.release;
  }, [before, after, label]);
  useEffect(() => {
    if (!mounted.current) return;
    const { pane, configure } = mounted.current;
    configure({ readOnly, domReadOnly: readOnly });
    if (readOnly) return;
    if (latest.current?.takesFocus) pane.focus();
    const typing = pane.onDidChangeModelContent(() => latest.current?.onChange(pane.getValue()));
    return () => typing.dispose();
  }, [before, after, label, readOnly]);
  return <div ref={ref} className="diff-editor" />;
}
