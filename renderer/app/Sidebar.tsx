import type { RootOverview } from '@shared/review';
import type { ReactNode } from 'react';
import { LastRun } from '../features/report/LastRun';
import { useFindings } from '../state/findings';
import { goTo, type Screen, useNavigation } from '../state/navigation';
import { useReview } from '../state/review';
import { useBacklogNote } from '../state/useBacklogNote';
import { RootSwitcher } from './RootSwitcher';
import { SCREENS } from './screens';

function ScreenLink({ screen }: { screen: Screen }): ReactNode {
  const { label, icon: Icon, waiting } = SCREENS[screen];
  const current = useNavigation((state) => state.screen === screen);
  const inPlan = useReview(({ review }) => (review && waiting ? waiting(review) : 0));
  const count = useFindings(({ open }) => (screen === 'findings' ? open.length : inPlan));
  return (
    <button
      type="button"
      className="sidebar-link"
      aria-current={current ? 'page' : undefined}
      onClick={() => goTo(screen)}
    >
      <Icon />
      <span className="grow">{label}</span>
      {count > 0 && (
        <span className="small muted">
          {count}
          <span className="visually-hidden"> waiting</span>
        </span>
      )}
    </button>
  );
}

export function Sidebar({ overview }: { overview: RootOverview }): ReactNode {
  useBacklogNote();
  const screens = (Object.keys(SCREENS) as Screen[]).filter((screen) => screen !== 'settings');
  return (
    <aside className="sidebar">
      <RootSwitcher overview={overview} />
      <nav className="grow stack" aria-label="Screens">
        <div className="grow">
          {screens.map((screen) => (
            <ScreenLink key={screen} screen={screen} />
          ))}
        </div>
        <LastRun />
        <ScreenLink screen="settings" />
      </nav>
    </aside>
  );
}
