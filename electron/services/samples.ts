import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { LayoutName } from '@shared/plan';
import type { Sample } from '@shared/review';
import { makePrivateFolder } from '../adapters/state/private-files';

export const SAMPLES: Sample[] = [
  {
    layout: 'tiered',
    name: 'Orchard assistant',
    description: 'An index, daily logs and seven topic stores, six months old and never tidied.',
  },
  {
    layout: 'journal',
    name: 'Tea shop assistant',
    description: 'An OpenClaw workspace with daily journals, partly in Chinese.',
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

/** Copies a sample into a new scratch folder, and returns that. */
export function copySample(samples: string, home: string, layout: LayoutName): string {
  const sample = SAMPLES.find((each) => each.layout === layout);
  if (!sample) throw new WinnowError('usage', `There is no sample of the ${layout} layout.`);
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
