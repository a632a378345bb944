import type { ReactNode } from 'react';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Page } from '../../ui/Page';
import { Sheet } from '../../ui/Sheet';
import { PurgeCard } from '../findings/PurgeCard';
import { SnapshotSection } from '../history/SnapshotSection';
import { ModelsSection } from '../models/ModelsSection';
import { RememberedList } from '../remembered/RememberedList';
import { ScheduleSection } from '../schedule/ScheduleSection';
import { AppearanceSection } from './AppearanceSection';
import { ReaderSection } from './ReaderSetup';
import { RootSection } from './RootSection';
import './settings.css';

function Sections(): ReactNode {
  const overview = useWorkspace((state) => state.overview);
  return (
    <div className="settings">
      <AppearanceSection />
      {overview && (
        <>
          <RootSection key={overview.root} overview={overview} />
          <ScheduleSection overview={overview} />
          <RememberedList />
          <SnapshotSection root={overview.root} />
          <PurgeCard root={overview.root} />
        </>
      )}
      <ReaderSection />
      <ModelsSection />
    </div>
  );
}

export function SettingsScreen(): ReactNode {
  return (
    <Page title="Settings">
      <div className="page-scroll">
        <Sections />
      </div>
    </Page>
  );
}

/** The settings that need no root, for the Start screen. */
export function SettingsSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Sheet
      title="Settings"
      description="These hold for every agent. Open one to change its thresholds."
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <Sections />
    </Sheet>
  );
}
