import { groupBy } from '../../collections';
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

/** Index lines and descriptions that call work open which their own file calls done. One fact for each file. */
export function outdatedSummaries(entries: ParsedEntry[]): ContestedFact[] {
  const bodies = groupBy(entries, ({ file, sums }) => (sums ? undefined : file));
  return [...groupBy(entries, ({ sums }) => sums)].flatMap(([file, summaries]) => {
    if (!file) return [];
    const open = summaries.flatMap((summary) => {
      const { text } = summary.statement;
      const numbered = stagesIn(text);
      const stages = numbered.length > 0 ? numbered : overallStages(text);
      return stages.filter(({ state }) => state === 'open').map((stage) => claimOn(summary, stage));
    });
    const progress = open.length > 0 ? progressOf(file, bodies.get(file) ?? []) : undefined;
    const first = open.find(({ claim }) => progress?.get(claim.key)?.claim.value === 'done');
    const done = first && progress?.get(first.claim.key);
    if (!first || !done) return [];
    const claims = [...open.filter(({ claim }) => claim.key === first.claim.key), done];
    return { frame: `${file.path}|${first.claim.key}`, claims, confidence: 'likely' };
  });
}
