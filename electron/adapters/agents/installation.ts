import { LAYOUT_NAMES, type LayoutName } from '@shared/plan';
import type { Configured } from '../../engine/contract/limits';
import { claudeHomeOf } from './claude-code';
import { codexHomeOf } from './codex';
import { geminiHomeOf } from './gemini';
import { hermesHomeOf } from './hermes';
import { readHermes } from './hermes-settings';
import { openClawWorkspaceAt } from './openclaw';

export type AgentKind = 'claude-code' | 'codex' | 'gemini' | 'hermes' | 'openclaw';

/** The software whose memory a root is. */
export interface Installation {
  kind: AgentKind;
  /** Where it keeps its own settings, such as `~/.claude`. */
  home: string;
}

/** The agents that have a layout of their own name. */
const HOMES = { codex: codexHomeOf, gemini: geminiHomeOf, hermes: hermesHomeOf };

/** Undefined for a root that stands where no agent would find it, such as a copy. */
export function installationOf(root: string, layout: LayoutName): Installation | undefined {
  const at = (kind: AgentKind, home?: string): Installation | undefined =>
    home === undefined ? undefined : { kind, home };
  if (isOwnLayout(layout)) return at(layout, HOMES[layout](root));
  return (
    at('openclaw', openClawWorkspaceAt(root)?.state) ??
    at('claude-code', layout === 'index' ? claudeHomeOf(root) : undefined)
  );
}

/** The layout of the agent that would keep its memory in this folder, whatever is in it. */
export function layoutByPlace(root: string): LayoutName | undefined {
  return LAYOUT_NAMES.find((layout) => isOwnLayout(layout) && HOMES[layout](root) !== undefined);
}

function isOwnLayout(layout: LayoutName): layout is keyof typeof HOMES {
  return layout in HOMES;
}

/** What the installation that uses a root says of it. */
export function configuredFor(root: string, layout: LayoutName): Configured {
  const installation = installationOf(root, layout);
  if (installation?.kind === 'hermes') return readHermes(installation.home);
  return { limits: openClawWorkspaceAt(root) ?? {}, waiting: [], problems: [] };
}
