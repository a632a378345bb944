import type { RootOverview } from '@shared/review';
import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { LastRun } from '../features/report/LastRun';
import { goTo, type Screen, useNavigation } from '../state/navigation';
import { useReview } from '../state/review';
import { closeRoot } from '../state/session';
import { capitalize } from '../ui/format';
import { Logo } from '../ui/Logo';
import { SCREENS } from './screens';

function ScreenLink({ screen }: { screen: Screen }): ReactNode {
  const { label, icon: Icon, waiting } = SCREENS[screen];
  const current = useNavigation((state) => state.screen === screen);
  const count = useReview(({ review }) => (review && waiting ? waiting(review) : 0));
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
  return (
    <aside className="sidebar">
      <button
        type="button"
        className="sidebar-root"
        title="Open another root"
        aria-label={`${overview.name}: open another root`}
        onClick={closeRoot}
      >
        <Logo size={28} />
        <span className="grow">
          <strong className="truncate">{overview.name}</strong>
          <span className="small muted">{capitalize(overview.layout)} layout</span>
        </span>
        <ChevronsUpDown data-tone="neutral" />
      </button>
      <nav className="grow" aria-label="Screens">
        {(Object.keys(SCREENS) as Screen[]).map((screen) => (
          <ScreenLink key={screen} screen={screen} />
        ))}
      </nav>
      <LastRun />
    </aside>
  );
}
