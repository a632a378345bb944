import type { DreamOutcome } from '@shared/dream';
import type { Contradiction, ContradictionSide, Plan, Proposal } from '@shared/plan';
import { count, shorten } from '@shared/wording';

export function planSummary(plan: Plan, savedAs?: string): string {
  const { proposals, contradictions, findings, budget } = plan;
  const likely = contradictions.filter(({ confidence }) => confidence === 'likely');
  const possible = contradictions.length - likely.length;
  const seconded = contradictions.filter(({ opinion }) => opinion === 'contradiction');
  const number = (value: number): string => value.toLocaleString('en-US');
  const sections = [
    [
      `${plan.root} (${plan.layout} layout, ${plan.analysis === 'models' ? 'model' : 'built-in'} analysis)`,
      ...(budget
        ? [
            `Index: ${number(budget.before)} of ${number(budget.limit)} ${budget.unit}; ${number(budget.after)} if all is approved`,
          ]
        : []),
    ],
    ...(plan.dream ? dreamSections(plan.dream) : []),
    likely.length ? [`${count(likely.length, 'contradiction')} to settle`, ...likely.flatMap(contradictionLines)] : [],
    possible ? [`${count(possible, 'possible contradiction')}, holding nothing back; --json lists them`] : [],
    seconded.length
      ? [`${seconded.length} of them real, in the LLM’s opinion`, ...seconded.flatMap(contradictionLines)]
      : [],
    proposals.length ? [count(proposals.length, 'proposal'), ...proposals.map(proposalLine)] : [],
    findings.length
      ? [
          count(findings.length, 'finding'),
          ...findings.map(({ kind, path, line, message }) => `  ${kind}  ${path}:${line}  ${message}`),
        ]
      : [],
    [nextStep(proposals.length + likely.length > 0, findings.length > 0 || plan.dream !== undefined, savedAs)],
  ];
  return `${sections.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function dreamSections({ cycleType, seed, stats, notes, insights }: DreamOutcome): string[][] {
  const totals = [
    count(stats.phase1_resonanceUpdated, 'resonance'),
    count(stats.phase3_clustersFound, 'cluster'),
    count(stats.phase4_novelSynapses, 'association'),
  ];
  return [
    [`Dream (${cycleType}, seed ${seed}): ${totals.join(', ')}`, ...notes],
    ...insights.map(({ kind, title, text, sources }) => [
      `${title} (${kind})`,
      `  ${text}`,
      `  ${sources.map(({ path, line }, index) => `[${index + 1}] ${path}:${line}`).join('  ')}`,
    ]),
  ];
}

function contradictionLines({ id, a, b, nature, recommended, why }: Contradiction): string[] {
  const side = (name: string, { path, line, text }: ContradictionSide): string =>
    `    ${name}: ${shorten(text, 110)}  (${path}:${line})`;
  return [
    `  ${id}  ${nature}`,
    side('a', a),
    side('b', b),
    `    ${recommended ? `Recommended: ${recommended}. ` : ''}${why}`,
  ];
}

function proposalLine({ id, kind, risk, title, heldBy, blocked, wordedBy }: Proposal): string {
  const note = blocked ? `  [${blocked}]` : heldBy.length ? `  [held by ${count(heldBy.length, 'contradiction')}]` : '';
  return `  ${id}  ${risk.padEnd(6)}  ${kind.padEnd(10)}  ${title}${wordedBy ? '  [worded by the LLM]' : ''}${note}`;
}

function nextStep(hasWork: boolean, hasFindings: boolean, savedAs?: string): string {
  if (!hasWork) return hasFindings ? 'There is nothing to propose.' : 'Memory is healthy: there is nothing to do.';
  if (!savedAs) return 'Nothing was written. Save the plan with --out FILE to diff and apply it.';
  return `Nothing was written. Next: winnow diff ${savedAs} --approve all, then winnow apply ${savedAs} --approve all`;
}
