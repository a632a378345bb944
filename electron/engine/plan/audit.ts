import type { DreamOutcome } from '@shared/dream';
import type { FileKind } from '@shared/kinds';
import type { Finding, Quote } from '@shared/plan';
import type { Coverage } from '@shared/reading';
import { lazy } from '../collections';
import type { ListedContradiction } from '../contract/listed-contradiction';
import type { Step } from '../contract/step';
import type { Offer } from '../reader/proposals';
import type { ReadingNotes } from '../reader/types';
import { withSecretIds } from '../secrets/ids';
import { createMask, type Secret } from '../secrets/secrets';
import { sourceFileOf } from '../judgement/source-file';
import type { Analyser, Corpus, Judgement, SourceFile } from '../judgement/types';
import { classOf } from '../contract/classify';
import type { Rule, Situation } from '../contract/types';
import type { Consultation } from '../wording/types';
import { commonFindings } from '../rules/common-findings';
import { chosenKindIn, type Ledger } from '../contract/ledger';
import { listContradictions } from './rows';

/** All that is known of a root before any rule runs. No decision changes it. */
export interface Audit {
  situation: Situation;
  ledger: Ledger;
  judgement: Judgement;
  /** Without those that were answered in an earlier run. */
  contradictions: ListedContradiction[];
  /** By path, for the files that were judged. */
  kinds: ReadonlyMap<string, FileKind>;
  findings: () => Finding[];
  mask: (text: string) => string;
  reading: Reading;
  consultation?: Consultation;
  /** Set when the plan is a dream's, with how long it took to get this far. */
  dream?: { cycle: DreamCycle; durationMs: number };
}

/** What a plan needs of a dream. */
export interface DreamCycle {
  /** They take the place of the layout's. */
  rules: Rule[];
  outcome(steps: Step[], totalDurationMs: number): DreamOutcome;
}

export async function audit(
  situation: Situation,
  ledger: Ledger,
  analyser: Analyser,
  signal?: AbortSignal,
): Promise<Audit> {
  const { disk } = situation;
  const corpus = corpusOf(situation, ledger);
  const judgement = await analyser.judge(corpus, signal);
  const secrets = secretsIn(disk);
  const mask = maskOf(secrets);
  return {
    situation,
    ledger,
    judgement,
    contradictions: listContradictions(judgement.contradictions, situation, ledger, (text) => mask(text) !== text),
    kinds: new Map(corpus.files.map(({ path, kinds }) => [path, kinds])),
    findings: lazy(() => withSecretIds(commonFindings(situation, secrets, judgement.shortfall), disk)),
    mask,
    reading: NO_READING,
  };
}

type FoundSecret = Secret & { path: string; value: string };

export function maskOf(secrets: FoundSecret[]): Audit['mask'] {
  return createMask(secrets.map(({ value }) => value));
}

export function secretsIn(disk: Situation['disk']): FoundSecret[] {
  return disk.pathsWithInstructions().flatMap((path) => {
    const text = disk.text(path);
    return disk.secrets(path).map((secret) => ({ ...secret, path, value: text.slice(secret.start, secret.end) }));
  });
}

export function corpusOf(situation: Situation, ledger: Ledger): Corpus {
  const { disk, layout, today } = situation;
  const distilled = new Set(layout.distils?.(situation));
  const files = disk.pathsWithInstructions().flatMap((path): SourceFile[] => {
    const file = disk.isRead(path) ? classOf(layout, disk, path) : null;
    if (!file || file.retired) return [];
    return [sourceFileOf(disk, path, file, distilled.has(path), chosenKindIn(ledger, path))];
  });
  return { files, today, resolve: (from, link) => disk.links.resolve(from, link), cache: disk.surroundings.cache };
}

/** What the reader's findings add to a plan, besides rows. */
export interface Reading {
  notes: ReadingNotes;
  offers: Offer[];
  insights: { id: string; why: string; sure: boolean; sources: Quote[] }[];
  readonly coverage: Coverage;
}

export const NO_READING: Reading = {
  notes: { findings: [], read: [], told: [], submissions: [] },
  offers: [],
  insights: [],
  coverage: { bytes: 0, readBytes: 0, by: null, at: null },
};
