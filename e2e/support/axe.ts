import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

/** Fails softly, so that one run lists the faults of every screen. The page must have evaluated `axe.source`. */
export async function audit(page: Page, name: string): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const faults = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.any[0]?.message ?? ''}`));
    });
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
}
