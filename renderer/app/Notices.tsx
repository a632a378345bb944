import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissNotice, useNotices } from '../state/notices';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ tone, message }) => (
        <Callout
          key={message}
          tone={tone}
          action={
            <Button variant="ghost" size="small" icon={X} aria-label="Dismiss" onClick={() => dismissNotice(message)} />
          }
        >
          {message}
        </Callout>
      ))}
    </div>
  );
}
