import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { LayoutName } from '@shared/plan';
import type { Sample } from '@shared/review';
import { realFolderOf } from '../../adapters/agents/folders';
import { makePrivateFolder } from '../../adapters/state/private-files';
import { forgottenRoots, recentRoots } from '../../adapters/state/recent-roots';
import { listingOf } from '../workspace/detect';

export const SAMPLES: Sample[] = [
  {
    layout: 'tiered',
    name: 'Orchard assistant',
    description: 'An index, daily logs and seven topic stores, six months old and never tidied.',
  },
  {
    layout: 'journal',
    name: 'Tea shop assistant',
    description: 'OpenClaw’s memory with daily journals, partly in Chinese.',
  },
  {
    layout: 'index',
    name: 'Ferry booking project',
    description: 'Claude Code’s memory of one project, with an index too long to load.',
  },
  {
    layout: 'blocks',
    name: 'Field recordist',
    description: 'Core and archival blocks, each with a confidence that fades.',
  },
  {
    layout: 'impressions',
    name: 'Climbing club bot',
    description: 'A chat bot’s impressions of the people whom it talks to.',
  },
  {
    layout: 'hermes',
    name: 'Beekeeper’s helper',
    description: 'Hermes’ two short files of entries, one of them nearly full.',
  },
  {
    layout: 'codex',
    name: 'Seed library project',
    description: 'The memory that Codex generates, which only a note can correct.',
  },
  {
    layout: 'gemini',
    name: 'Choir librarian',
    description: 'The facts that Gemini CLI has saved about its user.',
  },
];

export function isSampleCopy(home: string, root: string): boolean {
  return path.dirname(path.dirname(root)) === realFolderOf(path.join(home, 'scratch'));
}

/** The sample's scratch copy as it was left, or a new one if that is gone or was forgotten. */
export function sampleCopy(samples: string, home: string, layout: LayoutName): string {
  const sample = SAMPLES.find((each) => each.layout === layout);
  if (!sample) throw new WinnowError('usage', `There is no sample of the ${layout} layout.`);
  const forgotten = forgottenRoots(home);
  const tried = recentRoots(home).find(
    (root) => isSampleCopy(home, root) && path.basename(root) === sample.name && !forgotten.includes(root),
  );
  if (tried && listingOf(tried)) return tried;
  makePrivateFolder(path.join(home, 'scratch'));
  const root = path.join(fs.mkdtempSync(path.join(home, 'scratch', `${layout}-`)), sample.name);
  copyFolder(path.join(samples, layout), root);
  return root;
}

/** `fs.cp` cannot read from the packaged app's archive. */
function copyFolder(from: string, to: string): void {
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, target);
    else fs.writeFileSync(target, fs.readFileSync(source));
  }
}
