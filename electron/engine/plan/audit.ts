import type { FileKind } from '@shared/kinds';
import type { Finding } from '@shared/plan';
import { lazy } from '../collections';
import type { Dream } from '../dream/dream';
import { withSecretIds } from '../secrets/ids';
import { createMask, findSecrets } from '../secrets/secrets';
import { kindsOf } from '../judgement/kinds';
import type { Analyser, Corpus, Judgement, SourceFile } from '../judgement/types';
import { classOf } from '../layouts/classify';
import { NO_READING, type Reading } from '../reader/reading';
import type { Situation } from '../rules/types';
import type { Consultation } from '../wording/types';
import { commonFindings } from './findings';
import { chosenKindIn, type Ledger } from './ledger';
import { type ListedContradiction, listContradictions } from './rows';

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
  dream?: { cycle: Dream; durationMs: number };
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

type FoundSecret = ReturnType<typeof findSecrets>[number] & { path: string; value: string };

export function maskOf(secrets: FoundSecret[]): Audit['mask'] {
  return createMask(secrets.map(({ value }) => value));
}

export function secretsIn(disk: Situation['disk']): FoundSecret[] {
  return disk.pathsWithInstructions().flatMap((path) => {
    const text = disk.text(path);
    return findSecrets(text).map((secret) => ({ ...secret, path, value: text.slice(secret.start, secret.end) }));
  });
}

export function corpusOf(situation: Situation, ledger: Ledger): Corpus {
  const { disk, layout, today } = situation;
  const distilled = new Set(layout.distils?.(situation));
  const files = disk.pathsWithInstructions().flatMap((path): SourceFile[] => {
    const file = disk.isRead(path) ? classOf(layout, disk, path) : null;
    if (!file || file.retired) return [];
    const document = disk.document(path);
    const kinds = kindsOf(path, file, document, chosenKindIn(ledger, path));
    return [{ ...file, path, document, kinds, text: disk.text(path), distilled: distilled.has(path) }];
  });
  return {
    files,
    today,
    linksOf: ({ file, statement }) => statement.links.flatMap((link) => disk.links.resolve(file.path, link) ?? []),
  };
}
