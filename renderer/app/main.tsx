import '@fontsource-variable/inter/index.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { errorInfo } from '@shared/errors';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { connectBridge } from '../browser/bridge';
import { RefusedScreen } from '../browser/RefusedScreen';
import { notifyError } from '../state/notices';
import { startSession } from '../state/session';
import { App } from './App';
import { CrashScreen } from './CrashScreen';
import { guardLeaving } from './guardLeaving';

function render(screen: ReactNode): void {
  const container = document.getElementById('root');
  if (!container) throw new Error('index.html has no #root element.');
  createRoot(container).render(
    <StrictMode>
      <CrashScreen>{screen}</CrashScreen>
    </StrictMode>,
  );
}

async function start(): Promise<void> {
  // Only the desktop's preload script brings a bridge.
  if (!Reflect.has(window, 'winnow')) window.winnow = await connectBridge();
  guardLeaving();
  await startSession().catch(notifyError);
}

start().then(
  () => render(<App />),
  (error: unknown) => render(<RefusedScreen reason={errorInfo(error).message} />),
);
