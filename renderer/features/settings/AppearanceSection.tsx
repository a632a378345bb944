import { type Theme, THEMES } from '@shared/desktop';
import { Monitor, Moon, Sun } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Card } from '../../ui/Card';
import { capitalize } from '../../ui/format';
import { Setting } from '../../ui/Setting';
import '../../ui/segments.css';

const ICONS: Record<Theme, ReactNode> = { system: <Monitor />, light: <Sun />, dark: <Moon /> };

export function AppearanceSection(): ReactNode {
  const [theme, setTheme] = useState<Theme | null>(null);
  useEffect(() => {
    desktop().theme().then(setTheme, notifyError);
  }, []);
  const choose = (chosen: Theme): void => {
    setTheme(chosen);
    desktop().setTheme(chosen).catch(notifyError);
  };
  return (
    <Card title="Appearance">
      <Setting label="Theme">
        {({ id }) => (
          <RadioGroup.Root
            id={id}
            className="segments"
            aria-label="Theme"
            value={theme}
            onValueChange={(value) => choose(value as Theme)}
          >
            {THEMES.map((each) => (
              <RadioGroup.Item key={each} className="row" value={each}>
                {ICONS[each]}
                {capitalize(each)}
              </RadioGroup.Item>
            ))}
          </RadioGroup.Root>
        )}
      </Setting>
    </Card>
  );
}
