import '@fontsource-variable/inter/index.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { notifyError } from '../state/notices';
import { startSession } from '../state/session';
import { App } from './App';
import { CrashScreen } from './CrashScreen';

function render(): void {
  const container = document.getElementById('root');
  if (!container) throw new Error('index.html has no #root element.');
  createRoot(container).render(
    <StrictMode>
      <CrashScreen>
        <App />
      </CrashScreen>
    </StrictMode>,
  );
}

void startSession().catch(notifyError).then(render);
