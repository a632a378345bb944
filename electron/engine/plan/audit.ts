import { lazy } from '../collections';
import type { Dream } from '../dream/dream';
import { createMask, findSecrets } from '../secrets/secrets';
import type { Analyser, Corpus, Judgement, SourceFile } from '../judgement/types';
import type { Finding } from '@shared/plan';
import type { Situation } from '../rules/types';
import type { Consultation } from '../wording/types';
import { type Dispute, disputesOf } from './disputes';
import { commonFindings } from './findings';
import { type Ledger, ledgerKey } from './ledger';

/** All that is known of a root before any rule runs. No decision changes it. */
export interface Audit {
  situation: Situation;
  ledger: Ledger;
  judgement: Judgement;
  /** Without those that were answered in an earlier run. */
  disputes: Dispute[];
  findings: () => Finding[];
  mask: (text: string) => string;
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
  const judgement = await analyser.judge(corpusOf(situation), signal);
  const secrets = secretsIn(disk);
  return {
    situation,
    ledger,
    judgement,
    disputes: disputesOf(judgement.conflicts, situation).filter(({ row }) => !(ledgerKey.answered(row.id) in ledger)),
    findings: lazy(() => commonFindings(situation, secrets, judgement.shortfall)),
    mask: createMask(secrets.map(({ value }) => value)),
  };
}

type FoundSecret = ReturnType<typeof findSecrets>[number] & { path: string; value: string };

export function secretsIn(disk: Situation['disk']): FoundSecret[] {
  return disk.paths().flatMap((path) => {
    const text = disk.text(path);
    return findSecrets(text).map((secret) => ({ ...secret, path, value: text.slice(secret.start, secret.end) }));
  });
}

export function corpusOf(situation: Situation): Corpus {
  const { disk, layout, today } = situation;
  const distilled = new Set(layout.distils?.(situation));
  const files = disk.paths().flatMap((path): SourceFile[] => {
    const file = disk.isRead(path) ? layout.classify(disk, path) : null;
    if (!file || file.retired) return [];
    return [
      {
        path,
        role: file.role,
        store: file.store,
        scope: file.scope,
        distilled: distilled.has(path),
        text: disk.text(path),
        document: disk.document(path),
      },
    ];
  });
  return {
    files,
    today,
    linksOf: ({ file, statement }) => statement.links.flatMap((link) => disk.links.resolve(file.path, link) ?? []),
  };
}
