import { type CommandId, keysOf } from '@shared/commands';
import type { ReactNode } from 'react';
import { capsOf } from './keys';
import { IS_MAC } from './listener';
import './commands.css';

export function KeyCaps({ command }: { command: CommandId }): ReactNode {
  const caps = keysOf(command)
    .slice(0, 1)
    .flatMap((key) => capsOf(key, IS_MAC));
  return (
    <span className="key-caps">
      {caps.map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}
