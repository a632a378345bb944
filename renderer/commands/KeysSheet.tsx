import { COMMAND_IDS, COMMANDS, keysOf } from '@shared/commands';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Sheet } from '../ui/Sheet';
import { KeyCaps } from './KeyCaps';

const WITH_KEYS = COMMAND_IDS.filter((id) => keysOf(id).length > 0);
const GROUPS = [...new Set(WITH_KEYS.map((id) => COMMANDS[id].group))];

export function KeysSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Sheet
      title="Keyboard shortcuts"
      description="Single keys are off while you type."
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <div className="keys-groups" role="group" aria-label="Shortcuts" tabIndex={0}>
        {GROUPS.map((group) => (
          <section key={group}>
            <h3 className="section-title">{group}</h3>
            <dl>
              {WITH_KEYS.filter((id) => COMMANDS[id].group === group).map((id) => (
                <div key={id} className="row">
                  <dt className="grow">{COMMANDS[id].label}</dt>
                  <dd>
                    <KeyCaps command={id} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
