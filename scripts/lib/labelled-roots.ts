import fs from 'node:fs';
import path from 'node:path';
import { planOptionsSchema } from '@shared/options';
import type { Corpus, Entry } from '../../electron/engine/judgement/types';
import { corpusOf } from '../../electron/engine/plan/audit';
import { readSituation } from '../../electron/services/scan';
import { openWorkspace } from '../../electron/services/workspace';
import { inProject } from './project';
import { createTemporaryHome } from './temporary-home';

/** A label is `path:line` or `path:first-last`. The roots are closed: what has no label is wrong. */
export interface Labels {
  now: string;
  contradictions?: string[][];
  duplicates?: string[][];
  distinct?: string[][];
  durable?: string[];
  noise?: string[];
  secrets?: string[];
}

export interface LabelledRoot {
  name: string;
  labels: Labels;
  corpus: Corpus;
}

export function isAt({ file, statement }: Entry, label: string): boolean {
  const [name, lines = ''] = label.split(':');
  const [first = 0, last = first] = lines.split('-').map(Number);
  return file.path === name && statement.line <= last && first <= statement.endLine;
}

/** The labelled group that has both statements, if there is one. */
export function groupOf(a: Entry, b: Entry, groups: string[][] = []): string[] | undefined {
  return groups.find((group) =>
    group.some((one) => isAt(a, one) && group.some((other) => other !== one && isAt(b, other))),
  );
}

/** The roots that may be learned from. The held-out ones are not among them. */
export async function labelledRoots(split: 'training' | 'tuning'): Promise<LabelledRoot[]> {
  const folder = inProject('e2e/quality/roots', split);
  const home = createTemporaryHome();
  const roots: LabelledRoot[] = [];
  try {
    for (const name of fs.readdirSync(folder).sort()) {
      const file = path.join(folder, name, 'expected.json');
      if (!fs.existsSync(file)) continue;
      const labels = JSON.parse(fs.readFileSync(file, 'utf8')) as Labels;
      const place = { home: home.folder, notify: console.error };
      const workspace = await openWorkspace(path.join(folder, name, 'root'), place);
      const when = { now: new Date(labels.now), options: planOptionsSchema.parse({}), timeZone: 'UTC' };
      roots.push({ name, labels, corpus: corpusOf(readSituation(workspace, when)) });
    }
  } finally {
    home.remove();
  }
  return roots;
}
