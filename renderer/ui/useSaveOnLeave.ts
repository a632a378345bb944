import { useEffect, useEffectEvent } from 'react';

/** A field that a shortcut takes off the screen, or whose window closes, gets no blur to be saved by. */
export function useSaveOnLeave(save: () => void): void {
  const onLeave = useEffectEvent(save);
  useEffect(() => {
    const leave = (): void => onLeave();
    window.addEventListener('beforeunload', leave);
    return () => {
      window.removeEventListener('beforeunload', leave);
      leave();
    };
  }, []);
}
