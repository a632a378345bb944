import type { LayoutName } from '@shared/plan';
import type { Probe } from '../contract/files';
import type { Layout } from '../contract/types';
import { blocks } from './blocks';
import { codex } from './codex';
import { gemini } from './gemini';
import { hermes } from './hermes';
import { impressions } from './impressions';
import { indexed } from './indexed';
import { journal } from './journal';
import { tiered } from './tiered';

/** In the order of detection: the first whose sign is there wins. */
export const LAYOUTS: readonly Layout[] = [blocks, impressions, tiered, journal, codex, hermes, indexed, gemini];

/** Why none of them is detected in a folder, by the commonest signs. */
export const NO_SIGNS = 'it has no MEMORY.md with notes beside it, and no memory/, core/ or impressions/ folder';

export function layoutNamed(name: LayoutName): Layout | undefined {
  return LAYOUTS.find((layout) => layout.name === name);
}

/** `inPlace` is the layout of the agent that keeps its memory in this very folder. */
export function detectLayout(probe: Probe, inPlace?: LayoutName): Layout | undefined {
  const expected = inPlace && layoutNamed(inPlace);
  return expected?.detect(probe, true) ? expected : LAYOUTS.find((layout) => layout.detect(probe));
}
