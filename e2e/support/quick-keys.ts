import type { Page } from '@playwright/test';

/** Presses keys and leaves, all in one task, so that the engine cannot answer in between. */
export function pressAndLeave(page: Page, keys: string[], way: 'switch' | 'close' | 'reload'): Promise<void> {
  return page.evaluate(
    async ([all, leaving]) => {
      for (const key of all) {
        dispatchEvent(new KeyboardEvent('keydown', { key }));
        // React draws the next row in these.
        for (let turns = 0; turns < 10; turns++) await Promise.resolve();
      }
      const modifier = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey';
      if (leaving === 'switch') dispatchEvent(new KeyboardEvent('keydown', { key: '0', [modifier]: true }));
      else if (leaving === 'close') window.close();
      else location.reload();
    },
    [keys, way] as const,
  );
}
