import type { LayoutName } from '@shared/plan';
import { blocks } from './blocks';
import { impressions } from './impressions';
import { indexed } from './indexed';
import { journal } from './journal';
import { tiered } from './tiered';
import type { Layout, Probe } from './types';

/** In the order of detection: the first whose sign is there wins. */
export const LAYOUTS: readonly Layout[] = [blocks, impressions, tiered, journal, indexed];

export function layoutNamed(name: LayoutName): Layout | undefined {
  return LAYOUTS.find((layout) => layout.name === name);
}

export function detectLayout(probe: Probe): Layout | undefined {
  return LAYOUTS.find((layout) => layout.detect(probe));
}
