import type { RootListing, RootOverview } from '@shared/review';
import { Check, ChevronsUpDown, FolderOpen, LayoutList } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { ReactNode } from 'react';
import { notifyError } from '../state/notices';
import { chooseRoot, closeRoot, openRoot } from '../state/session';
import { useCall } from '../state/useCall';
import { Logo } from '../ui/Logo';
import { Path } from '../ui/Path';
import './switcher.css';

function KnownRoots({ current }: { current: RootOverview }): ReactNode {
  const { value } = useCall('listRoots', {});
  const roots: RootListing[] = value?.roots ?? [current];
  return (
    <Menu.RadioGroup value={current.root} onValueChange={(root) => root !== current.root && void openRoot(root)}>
      {roots.map(({ root, title, isSample }) => (
        <Menu.RadioItem key={root} className="switcher-item" value={root} textValue={title}>
          <span className="switcher-mark">{root === current.root && <Check />}</span>
          <span className="grow">
            <span className="row">
              <strong className="grow truncate">{title}</strong>
              {isSample && <span className="small muted">Sample</span>}
            </span>
            <span className="muted">
              <Path path={root} />
            </span>
          </span>
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}

export function RootSwitcher({ overview }: { overview: RootOverview }): ReactNode {
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger className="sidebar-root" title="Switch agent">
        <Logo size={28} />
        <span className="grow">
          <strong title={overview.title}>{overview.title}</strong>
        </span>
        <span className="visually-hidden">: switch agent</span>
        <ChevronsUpDown data-tone="neutral" />
      </Menu.Trigger>
      <Menu.Content className="switcher" align="start" sideOffset={4} collisionPadding={8}>
        <KnownRoots current={overview} />
        <Menu.Separator className="switcher-separator" />
        <Menu.Item className="switcher-item" onSelect={closeRoot}>
          <LayoutList data-tone="neutral" />
          All agents
        </Menu.Item>
        <Menu.Item className="switcher-item" onSelect={() => void chooseRoot().catch(notifyError)}>
          <FolderOpen data-tone="neutral" />
          Open folder…
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}
