import type { Statement } from '../../documents/types';
import type { Claim } from '../claims/claim';
import { doneAsAWhole, OPENING, overallStages, type WorkStage, stagesIn } from '../claims/progress';
import type { ParsedEntry } from '../parsed-entries';
import type { SourceFile } from '../types';
import type { Claimed, ContestedFact } from './same-fact';

function claimOn(entry: ParsedEntry, { name, state, span, stateSpan }: WorkStage): Claimed {
  const claim: Claim = {
    type: 'state',
    terms: [name],
    dimension: '',
    value: state,
    span: stateSpan,
    clause: span,
    key: name,
    weight: 0,
    isNamed: false,
    leans: true,
    isWeak: false,
    aside: '',
    isChange: false,
    former: [],
    isWhole: false,
  };
  return { ...entry, claim };
}

/** For each stage, and for the whole, the file's last word on it. A line that opens with it outranks a mention. */
function progressOf(file: SourceFile, body: ParsedEntry[]): Map<string, Claimed> {
  const whole = doneAsAWhole(file.document);
  const claims = body.flatMap((entry) => {
    const stages = stagesIn(entry.statement.text);
    if (whole?.statement === entry.statement) stages.push(whole.stage);
    return stages.map((stage) => claimOn(entry, stage));
  });
  const opens = ({ claim }: Claimed): number => Number(claim.clause.start < OPENING);
  return new Map(claims.sort((a, b) => opens(a) - opens(b)).map((each) => [each.claim.key, each]));
}

export function openStagesIn({ text }: Statement): WorkStage[] {
  const numbered = stagesIn(text);
  return (numbered.length > 0 ? numbered : overallStages(text)).filter(({ state }) => state === 'open');
}

/** Those of a file's index lines and descriptions that call work open which the file itself calls done. */
export function outdatedSummaries(
  file: SourceFile,
  own: ParsedEntry[],
  summaries: ParsedEntry[],
): ContestedFact | undefined {
  const open = summaries.flatMap((summary) => openStagesIn(summary.statement).map((stage) => claimOn(summary, stage)));
  const progress = progressOf(
    file,
    own.filter(({ sums }) => !sums),
  );
  const first = open.find(({ claim }) => progress.get(claim.key)?.claim.value === 'done');
  const done = first && progress.get(first.claim.key);
  if (!first || !done) return undefined;
  const claims = [...open.filter(({ claim }) => claim.key === first.claim.key), done];
  return { frame: `${file.path}|${first.claim.key}`, claims, confidence: 'likely' };
}
