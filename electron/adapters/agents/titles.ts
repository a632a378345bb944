import path from 'node:path';
import type { LayoutName } from '@shared/plan';
import type { RootListing } from '@shared/review';
import { groupBy, unique } from '../../engine/collections';
import { probeOf } from '../disk/probe';
import { projectFolderOf } from '../projects/locate';
import { isProjectMemory, isSubagentMemory } from './claude-code';
import { inUserHome, realFolderOf } from './folders';
import { geminiProjectOf } from './gemini';
import { type AgentKind, type Installation, installationOf } from './installation';

const AGENTS: Record<AgentKind, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  hermes: 'Hermes',
  openclaw: 'OpenClaw',
};

/** Claude Code calls every root "memory", inside a folder named after the project's path. */
export function nameOfRoot(root: string): string {
  if (!isProjectMemory(root)) return path.basename(root);
  const home = `${inUserHome().replace(/[^a-z0-9]/gi, '-')}-`;
  const slug = path.basename(path.dirname(root));
  return slug.startsWith(home) ? slug.slice(home.length) : slug.replace(/^-/, '');
}

/** What its owner would call a root: "Claude Code · ledgerly". One that no agent uses goes by its folder. */
export function titleOf(root: string, layout: LayoutName): string {
  const installation = installationOf(root, layout);
  if (!installation) return nameOfRoot(root);
  return [AGENTS[installation.kind], whichOf(root, installation)].filter(Boolean).join(' · ');
}

/** Roots that share a title get their projects' folders after it, or else their own. */
export function toldApart(listings: RootListing[]): RootListing[] {
  const byTitle = groupBy(listings, ({ title }) => title);
  return listings.map((listing) => {
    const alike = byTitle.get(listing.title) ?? [];
    if (alike.length < 2) return listing;
    const projects = alike.map(({ root }) => projectOf(root) ?? root);
    const place = unique(projects).length === alike.length ? projects[alike.indexOf(listing)] : undefined;
    return { ...listing, title: `${listing.title} (${fromHome(place ?? listing.root)})` };
  });
}

/** Which of an agent's roots this is. Undefined for its main one. */
function whichOf(root: string, { kind, home }: Installation): string | undefined {
  switch (kind) {
    case 'claude-code':
      if (isSubagentMemory(root)) return `${path.basename(root)} subagent`;
      return isProjectMemory(root) ? path.basename(projectOf(root) ?? nameOfRoot(root)) : path.basename(root);
    case 'gemini':
      return root === home ? undefined : path.basename(projectOf(root) ?? path.dirname(root));
    case 'hermes':
      return path.basename(path.dirname(home)) === 'profiles' ? path.basename(home) : undefined;
    case 'openclaw':
      return personaOf(root) ?? path.basename(root).replace(/^workspace(?:-|$)/, '');
    case 'codex':
      return undefined;
  }
}

function projectOf(root: string): string | undefined {
  return geminiProjectOf(root) ?? projectFolderOf(root);
}

/** The name in IDENTITY.md. The blank form has only a hint in brackets there. */
function personaOf(root: string): string | undefined {
  const identity = (probeOf(root).head('IDENTITY.md') ?? '').replaceAll('*', '');
  return /^[- \t]*(?:name|名字|名称)[:：][ \t]*(\p{L}[\p{L}\p{M}\p{N} .'’-]{0,30})(?:$|[(（,，—])/imu
    .exec(identity)?.[1]
    ?.trim();
}

function fromHome(folder: string): string {
  const home = realFolderOf(inUserHome()) ?? inUserHome();
  return folder.startsWith(home + path.sep) ? `~${folder.slice(home.length)}` : folder;
}
