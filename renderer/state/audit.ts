import type { Comparison } from '@shared/across';
import type { RootAudit } from '@shared/audit';
import { errorInfo } from '@shared/errors';
import type { RootListing } from '@shared/review';
import { useEffect } from 'react';
import { create } from 'zustand';
import { call } from './bridge';
import { notifyError } from './notices';
import { useWorkspace } from './workspace';

interface AuditState {
  /** By root, as each finishes. */
  audits: Record<string, RootAudit>;
  /** Null until every root has finished. */
  comparison: Comparison | null;
  /** By root, how often an answer or its undo has changed it. */
  written: Record<string, number>;
}

export const useAudit = create<AuditState>(() => ({ audits: {}, comparison: null, written: {} }));

function compare(): Promise<Comparison> {
  return call('compareAgents', {}).catch((error: unknown) => ({
    disagreements: [],
    problems: [errorInfo(error).message],
  }));
}

export async function compareAgain(): Promise<void> {
  useAudit.setState({ comparison: await compare() });
}

/**
 * Audits the roots that have no result yet, one call at a time so that the engine can answer others between them, and
 * then compares the agents. Returns a function that stops it.
 */
function startAudit(roots: string[]): () => void {
  const stop = new AbortController();
  const isStopped = (): boolean => stop.signal.aborted;
  const auditOf = (root: string): Promise<RootAudit> =>
    call('auditRoot', { root }).catch((error: unknown) => {
      const { code, message } = errorInfo(error);
      // In a browser, another tab's stop cancels this one's call too.
      return code === 'cancelled' && !isStopped() ? auditOf(root) : { root, title: root, problem: message };
    });
  const run = async (): Promise<void> => {
    for (const root of roots.filter((each) => !useAudit.getState().audits[each])) {
      const audit = await auditOf(root);
      if (isStopped()) return;
      useAudit.setState(({ audits }) => ({ audits: { ...audits, [root]: audit } }));
    }
    const comparison = roots.length > 1 ? await compare() : null;
    if (!isStopped()) useAudit.setState({ comparison });
  };
  void run();
  return () => {
    stop.abort();
    call('stopAudit', {}).catch(notifyError);
  };
}

/** Has these roots audited again, and the agents compared. */
export function noteWritten(roots: string[]): void {
  useAudit.setState(({ audits, written }) => ({
    audits: Object.fromEntries(Object.entries(audits).filter(([root]) => !roots.includes(root))),
    written: { ...written, ...Object.fromEntries(roots.map((root) => [root, (written[root] ?? 0) + 1])) },
    comparison: null,
  }));
}

/** Audits while the component is mounted, but never ahead of a root that is being opened. */
export function useAuditOf(listings: RootListing[] | undefined): void {
  const opening = useWorkspace((state) => state.opening);
  const written = useAudit((state) => state.written);
  useEffect(
    () => (listings?.length && !opening ? startAudit(listings.map(({ root }) => root)) : undefined),
    [listings, opening, written],
  );
  useEffect(() => () => useAudit.setState(useAudit.getInitialState()), []);
}
