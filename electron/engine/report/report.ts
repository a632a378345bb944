import type { DreamOutcome } from '@shared/dream';
import { DREAM_HEADING, extentOf } from '@shared/runs';
import { escapeMarkdown } from '@shared/wording';
import type { Step } from '../contract/step';
import type { ReportInput } from '../contract/types';
import { dreamReport } from './dream';
import { compose } from '../tree/compose';
import { Tree } from '../tree/tree';
import { beliefsSection } from './beliefs';
import { factChanges } from './fates';
import { bulletsOf } from './lists';
import { loadsSection } from './loads';

const ONLY_ASKED = 'These changes are asked of the agent in a note. Its own files follow when it next updates them.';

interface Run {
  input: ReportInput;
  applied: Step[];
  /** How many files it writes. */
  files: number;
  dreamt?: DreamOutcome;
  mask: (text: string) => string;
}

/** What a run means for the agent, in the same form for all of them, and then what its layout or the dream has to say. */
export function runReport({ input, applied, files, dreamt, mask }: Run): string {
  const { agent, title = agent, today } = input;
  const own = input.applied.filter(({ byHand }) => byHand);
  const isOwn = own.length > 0 && input.applied.every(({ byHand, derived }) => byHand ?? derived);
  const heading = `# ${isOwn ? 'Your changes' : 'Memory maintenance'}: ${escapeMarkdown(title)}, ${today}`;
  const effects = (): string[] => [
    `${extentOf(applied.length, files)}.`,
    isOwn || own.length === 0 ? '' : '## Your changes',
    bulletsOf(own.map((each) => each.title)).join('\n'),
    ...beliefs(input, applied, mask),
    ...loadsSection(input, input.tree),
    dreamt ? '## The dream' : '## Maintenance',
  ];
  const parts = [
    dreamt ? `${DREAM_HEADING}${today}` : heading,
    ...(applied.length > 0 ? effects() : []),
    dreamt ? dreamReport(input, dreamt) : input.layout.report(input),
  ];
  return mask(parts.filter(Boolean).join('\n\n'));
}

/** Changes that a note asks of the agent are reported as made, since the agent trusts the note over its files. */
function beliefs(input: ReportInput, applied: Step[], mask: Run['mask']): string[] {
  const asked = applied.flatMap(({ proposal: { id, edited }, draft: { asks } }) =>
    asks && !edited ? { id, operations: asks } : [],
  );
  // The notes themselves are left out, since they only quote facts.
  const asking = new Set(applied.flatMap(({ proposal, draft }) => (draft.asks ? proposal.id : [])));
  const files = [...input.tree.files].filter(([, { createdBy = '' }]) => !asking.has(createdBy));
  const tree = compose(new Tree(new Map(files), input.tree.surroundings), asked);
  const [heading = '', ...rest] = beliefsSection(factChanges(input, tree, applied), tree, mask);
  return [heading, asked.length > 0 ? ONLY_ASKED : '', ...rest];
}
