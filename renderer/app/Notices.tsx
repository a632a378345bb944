import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { dismissNotice, type Notice, useNotices } from '../state/notices';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';

const TICK_MS = 250;
const NOTICING_MS = 5000;
const READING_MS_PER_CHARACTER = 50;

function Shown({ notice }: { notice: Notice }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (notice.tone === 'danger') return;
    let left = NOTICING_MS + READING_MS_PER_CHARACTER * notice.message.length;
    const timer = setInterval(() => {
      // One that comes while the person is in another window waits for them.
      if (!document.hasFocus() || element.current?.parentElement?.matches(':hover, :focus-within')) return;
      left -= TICK_MS;
      if (left <= 0) dismissNotice(notice.message);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [notice]);
  const dismiss = (): void => dismissNotice(notice.message);
  return (
    <div ref={element} className="notice">
      <Callout
        tone={notice.tone}
        action={<Button variant="ghost" size="small" icon={X} aria-label="Dismiss" onClick={dismiss} />}
      >
        {notice.message}
      </Callout>
    </div>
  );
}

/** At the top of the window, far from any footer. Sheets stay below `--notices-height`. */
export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  const stack = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      document.documentElement.style.setProperty('--notices-height', `${entry?.contentRect.height ?? 0}px`),
    );
    if (stack.current) observer.observe(stack.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stack} className="notices" aria-live="polite">
      {notices.map((notice) => (
        <Shown key={notice.message} notice={notice} />
      ))}
    </div>
  );
}
