import fs from 'node:fs';
import path from 'node:path';
import { detectLayout } from '../../engine/layouts/registry';
import { probeOf } from '../disk/probe';
import { namesIn } from './folders';

export interface UnsupportedAgent {
  name: string;
  /** Why another layout's rules would damage its memory. */
  harm: string;
}

const HERMES = { name: 'Hermes', harm: 'Hermes refuses to edit a file that is not in its own exact form' };
const CODEX = { name: 'Codex', harm: 'Codex generates these files itself' };
const HERMES_FILES = ['MEMORY.md', 'USER.md'];
const CODEX_FILES = ['memory_summary.md', 'raw_memories.md', 'rollout_summaries'];

/** The agent whose memory this is, if it is one that looks like Claude Code's but has no layout yet. */
export function unsupportedAgentAt(root: string): UnsupportedAgent | undefined {
  const layout = detectLayout(probeOf(root))?.name;
  if (layout && layout !== 'index') return undefined;
  // Both keep their memory in this folder of their home.
  return agentOf(root) ?? (layout ? undefined : agentOf(path.join(root, 'memories')));
}

function agentOf(folder: string): UnsupportedAgent | undefined {
  const probe = probeOf(folder);
  const names = namesIn(folder);
  if (/^v\d+\r?\n/.test(probe.head('memory_summary.md') ?? '')) return CODEX;
  const index = probe.head('MEMORY.md') ?? '';
  const topics = names.filter((name) => name.endsWith('.md') && ![...HERMES_FILES, ...CODEX_FILES].includes(name));
  // An index that leads to topics of its own is Claude Code's, whatever else it quotes.
  if (topics.some((name) => index.includes(`${name})`))) return undefined;
  // One of these names alone could be a topic.
  const isCodex = CODEX_FILES.filter((name) => names.includes(name)).length > 1;
  if (isCodex || /^# Task Group: .*\s+scope: /m.test(index)) return CODEX;
  const texts = HERMES_FILES.flatMap((name) => (names.includes(name) ? (probe.head(name) ?? []) : []));
  if (texts.some((text) => /\S\r?\n§\r?\n/.test(text))) return HERMES;

  // A single entry has no separator. Then the locks tell, or the place, or the bare form of both files.
  const isLocked = HERMES_FILES.some((name) => names.includes(`${name}.lock`));
  const isBare = HERMES_FILES.every((name) => isBareEntry(path.join(folder, name), probe.head(name)));
  return topics.length === 0 && (isLocked || isBare || (texts.length > 0 && isInHermesHome(folder)))
    ? HERMES
    : undefined;
}

/** No heading, list or front matter, and no final newline, which decoding has added to `text`. */
function isBareEntry(file: string, text: string | null): boolean {
  return text !== null && !/^(?:#|[-*] |---)/.test(text) && fs.statSync(file).size < Buffer.byteLength(text);
}

function isInHermesHome(folder: string): boolean {
  if (path.basename(folder) !== 'memories') return false;
  const home = path.dirname(folder);
  return (
    /^\.?hermes$/.test(path.basename(home)) || ['config.yaml', 'SOUL.md'].every((name) => namesIn(home).includes(name))
  );
}
