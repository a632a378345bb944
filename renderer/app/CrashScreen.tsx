import { errorInfo } from '@shared/errors';
import { OctagonAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';

interface CrashState {
  message: string | null;
}

/** Without a boundary, an error while drawing would leave a blank window. */
export class CrashScreen extends Component<{ children: ReactNode }, CrashState> {
  override state: CrashState = { message: null };

  static getDerivedStateFromError(error: unknown): CrashState {
    return { message: errorInfo(error).message };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <main className="app">
        <EmptyState
          icon={<OctagonAlert data-tone="danger" />}
          title="This screen could not be shown"
          action={<Button onClick={() => this.setState({ message: null })}>Try again</Button>}
        >
          {this.state.message}
        </EmptyState>
      </main>
    );
  }
}
