import path from 'node:path';
import type { LayoutName } from '@shared/plan';
import { claudeFolder } from './folders';

export type AgentKind = 'claude-code' | 'codex' | 'gemini' | 'hermes' | 'openclaw';

/** The software whose memory a root is. */
export interface Installation {
  kind: AgentKind;
  /** Where it keeps its own settings, such as `~/.claude`. */
  home: string;
}

/** Undefined for a root that stands where no agent would find it, such as a copy. */
export function installationOf(root: string, layout: LayoutName): Installation | undefined {
  const parts = root.split(path.sep);
  if (layout !== 'index') return undefined;
  if (parts.at(-1) === 'memory' && parts.at(-3) === 'projects')
    return { kind: 'claude-code', home: path.resolve(root, '../../..') };
  return parts.includes('.claude') ? { kind: 'claude-code', home: claudeFolder() } : undefined;
}
