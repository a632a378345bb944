import type { ReactNode } from 'react';
import { LeavingSheet } from '../features/editing/LeavingSheet';
import { TrailSheet } from '../features/history/TrailSheet';
import { MemorySheets, QueuedBar } from '../features/memory/MemorySheets';
import { MaintenanceSheet } from '../features/overview/MaintenanceSheet';
import { PasteSheet } from '../features/reading/PasteSheet';
import { ReadingBar } from '../features/reading/ReadingBar';
import { ReadSheet } from '../features/reading/ReadSheet';
import { ReportSheet } from '../features/report/ReportSheet';
import { HandOverSheet } from '../features/review/HandOverSheet';
import { PreviewSheet } from '../features/review/PreviewSheet';
import { ReaderSetup } from '../features/settings/ReaderSetup';
import { FolderDrop } from '../features/start/FolderDrop';
import { StartScreen } from '../features/start/StartScreen';
import { call } from '../state/bridge';
import { closeSheet, useNavigation } from '../state/navigation';
import { useReview } from '../state/review';
import { useRuns } from '../state/run-status';
import { useWorkspace } from '../state/workspace';
import { AppCommands } from './AppCommands';
import { Notices } from './Notices';
import { SCREENS } from './screens';
import { Sidebar } from './Sidebar';
import './app.css';

function OpenSheet({ root }: { root: string }): ReactNode {
  const sheet = useNavigation((state) => state.sheet);
  const review = useReview((state) => state.review);
  const report = useRuns((state) => state.report);
  if (sheet === 'read' || sheet === 'tell') return <ReadSheet key={sheet} root={root} tells={sheet === 'tell'} />;
  if (sheet === 'paste')
    return <PasteSheet submit={(answer) => call('submitAnswer', { root, answer })} onClose={closeSheet} />;
  if (sheet === 'reader') return <ReaderSetup onClose={closeSheet} />;
  if (sheet === 'maintenance' && review) return <MaintenanceSheet review={review} />;
  if (sheet === 'preview' && review) return <PreviewSheet review={review} />;
  if (sheet === 'report' && report?.type === 'result' && report.result.handOver)
    return (
      <HandOverSheet result={report.result} handOver={report.result.handOver} writeDirectly={report.writeDirectly} />
    );
  if (sheet === 'report' && report) return <ReportSheet report={report} />;
  return null;
}

export function App(): ReactNode {
  const overview = useWorkspace((state) => state.overview);
  const isLaunching = useWorkspace(({ launching, opening }) => launching && opening);
  const { component: CurrentScreen } = SCREENS[useNavigation((state) => state.screen)];
  return (
    <div className="app">
      {overview ? (
        <>
          <Sidebar overview={overview} />
          <main className="app-main">
            <ReadingBar />
            <CurrentScreen />
            <QueuedBar />
          </main>
          <OpenSheet root={overview.root} />
          <MemorySheets root={overview.root} />
          <TrailSheet />
        </>
      ) : (
        !isLaunching && <StartScreen />
      )}
      <LeavingSheet />
      <AppCommands />
      <FolderDrop />
      <Notices />
    </div>
  );
}
