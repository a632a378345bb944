import type { LayoutName } from '@shared/plan';
import { claudeHomeOf } from './claude-code';
import { codexHomeOf } from './codex';
import { geminiHomeOf } from './gemini';
import { hermesHomeOf } from './hermes';
import { openClawWorkspaceAt } from './openclaw';

export type AgentKind = 'claude-code' | 'codex' | 'gemini' | 'hermes' | 'openclaw';

/** The software whose memory a root is. */
export interface Installation {
  kind: AgentKind;
  /** Where it keeps its own settings, such as `~/.claude`. */
  home: string;
}

/** Undefined for a root that stands where no agent would find it, such as a copy. */
export function installationOf(root: string, layout: LayoutName): Installation | undefined {
  const at = (kind: AgentKind, home?: string): Installation | undefined =>
    home === undefined ? undefined : { kind, home };
  return (
    at('codex', codexHomeOf(root)) ??
    at('gemini', geminiHomeOf(root)) ??
    at('hermes', hermesHomeOf(root)) ??
    at('openclaw', openClawWorkspaceAt(root)?.state) ??
    at('claude-code', layout === 'index' ? claudeHomeOf(root) : undefined)
  );
}
