import type { ReactNode } from 'react';
import './Page.css';

interface PageProps {
  title: string;
  summary?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame that every screen of an open root shares. */
export function Page({ title, summary, actions, children }: PageProps): ReactNode {
  return (
    <>
      <header className="page-header">
        <h1>{title}</h1>
        <div className="row grow muted">{summary}</div>
        {actions}
      </header>
      {children}
    </>
  );
}
