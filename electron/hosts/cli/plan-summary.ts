import { loadsAtStart } from '@shared/budget';
import { SIDE_LETTERS } from '@shared/decisions';
import type { DreamOutcome } from '@shared/dream';
import { type Contradiction, type Correction, type Finding, type Plan, type Proposal, sidesOf } from '@shared/plan';
import { describeCoverage } from '@shared/reading';
import { count, NOTHING_FOUND, shorten } from '@shared/wording';

export function planSummary(plan: Plan, savedAs?: string): string {
  const { proposals, contradictions, findings, budget } = plan;
  const likely = contradictions.filter(({ confidence }) => confidence === 'likely');
  const possible = contradictions.length - likely.length;
  const shown = (path: string): string => plan.start?.find((file) => file.path === path)?.shownPath ?? path;
  const number = (value: number): string => value.toLocaleString('en-US');
  const sections = [
    [
      `${plan.root} (${plan.layout} layout, ${plan.analysis === 'models' ? 'model' : 'built-in'} analysis)`,
      ...(budget
        ? [
            `Index: ${number(budget.before)} of ${number(budget.limit)} ${budget.unit}; ${number(budget.after)} if all is approved`,
          ]
        : []),
      ...startLine(plan),
      ...(plan.reading ? [describeCoverage(plan.reading)] : []),
    ],
    ...(plan.dream ? dreamSections(plan.dream) : []),
    likely.length
      ? [
          `${count(likely.length, 'contradiction')} to settle`,
          ...likely.flatMap((row) => contradictionLines(row, shown)),
        ]
      : [],
    possible
      ? [`${count(possible, 'possible contradiction')}: less certain, and no answer is needed; --json lists them`]
      : [],
    proposals.length ? [count(proposals.length, 'proposal'), ...proposals.map(proposalLine)] : [],
    findings.length
      ? [count(findings.length, 'finding'), ...findings.flatMap((each) => findingLines(each, shown))]
      : [],
    [nextStep(proposals.length + likely.length > 0, findings.length > 0 || plan.dream !== undefined, savedAs)],
  ];
  return `${sections.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function findingLines({ kind, path, line, message, places = [] }: Finding, shown: (path: string) => string): string[] {
  const others = places.slice(1).map((place) => `${shown(place.path)}:${place.line}`);
  return [
    `  ${kind}  ${shown(path)}:${line}  ${message}`,
    ...(others.length > 0 ? [`    Also in ${others.join(', ')}`] : []),
  ];
}

function startLine({ start = [] }: Plan): string[] {
  const loaded = start.filter(loadsAtStart);
  const files = loaded.map(({ shownPath, bytes }) => `${shownPath} (${count(bytes, 'byte')})`);
  return loaded.length > 1 ? [`Loads at the start: ${files.join(', ')}`] : [];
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

function correctionLine({ path, line, after, tick }: Correction): string {
  if (after === null) return `${path}:${line} needs your wording (--wording ID=TEXT)`;
  if (tick !== undefined) return `${path}:${line} is ${tick ? 'ticked' : 'unticked'}`;
  return `${path}:${line} ${after ? `becomes: ${shorten(after, 110)}` : 'is removed'}`;
}

function contradictionLines(row: Contradiction, shown: (path: string) => string): string[] {
  const { id, nature, recommended, why } = row;
  return [
    `  ${id}  ${nature}`,
    ...sidesOf(row).flatMap(({ path, line, text, ifKept }, at) => [
      `    ${SIDE_LETTERS[at]}: ${shorten(text, 110)}  (${shown(path)}:${line})`,
      ...ifKept.map(
        (correction) => `       if kept, ${correctionLine({ ...correction, path: shown(correction.path) })}`,
      ),
    ]),
    `    ${recommended ? `Recommended: ${recommended}. ` : ''}${why}`,
    ...(row.withInstructions
      ? [`    To correct the instructions too: --instructions ${row.withInstructions.files.join(',')}`]
      : []),
  ];
}

function proposalLine({ id, kind, risk, title, heldBy, blocked, wordedBy, foundBy, sure }: Proposal): string {
  const note = blocked
    ? `  [${blocked}]`
    : heldBy.length
      ? `  [waits for your answer to ${count(heldBy.length, 'contradiction')}]`
      : '';
  const byId = sure === false ? '  [instructions: approve it by its id]' : '';
  const origin = foundBy ? `  [reader${sure === false ? ', arguable: approve it by its id' : ''}]` : byId;
  return `  ${id}  ${risk.padEnd(6)}  ${kind.padEnd(10)}  ${title}${wordedBy ? '  [worded by the LLM]' : ''}${origin}${note}`;
}

function nextStep(hasWork: boolean, hasFindings: boolean, savedAs?: string): string {
  if (!hasWork) return hasFindings ? `${NOTHING_FOUND} to propose.` : `${NOTHING_FOUND}.`;
  if (!savedAs) return 'Nothing was written. Save the plan with --out FILE to diff and apply it.';
  return `Nothing was written. Next: winnow diff ${savedAs} --approve all, then winnow apply ${savedAs} --approve all`;
}
