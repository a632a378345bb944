import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../ui/EmptyState';

export function RefusedScreen({ reason }: { reason: string }): ReactNode {
  return (
    <main className="app">
      <EmptyState icon={<KeyRound data-tone="warning" />} title="This page cannot open the review">
        {reason}
      </EmptyState>
    </main>
  );
}
