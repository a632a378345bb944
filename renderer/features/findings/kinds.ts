import type { Finding, FindingKind, Place, Proposal, ProposalKind } from '@shared/plan';
import type { Screen } from '../../state/navigation';
import type { Tone } from '../../ui/tone';

interface KindEntry {
  label: string;
  tone: Tone;
  /** What it means for the agent. */
  meaning: string;
  /** The kinds of proposal that can mend it. */
  mendedBy?: ProposalKind[];
  /** What the person may change to be rid of it. */
  isOf?: 'line' | 'file';
  screen?: { id: Screen; action: string };
}

/** Gravest first. */
export const FINDING_KINDS: Record<FindingKind, KindEntry> = {
  secret: {
    label: 'Secret',
    isOf: 'line',
    tone: 'danger',
    meaning: 'Whoever reads the memory can read this.',
    mendedBy: ['redact'],
  },
  injection: { label: 'Injection', isOf: 'line', tone: 'danger', meaning: 'Text that tries to give the agent orders.' },
  trust: { label: 'Trust', tone: 'danger', meaning: 'OpenClaw uses a file only while it trusts it.' },
  unreadable: { label: 'Unreadable', tone: 'danger', meaning: 'Not checked, and left as it is.' },
  conflict: { label: 'Unfinished merge', tone: 'danger', meaning: 'Two versions that only you can join.' },
  malformed: {
    label: 'Malformed',
    isOf: 'line',
    tone: 'warning',
    meaning: 'Only partly understood.',
    mendedBy: ['repair'],
  },
  'waiting-write': {
    label: 'Waiting write',
    tone: 'warning',
    meaning: 'A change here would make the agent’s own fail.',
  },
  'read-only': { label: 'Read-only', tone: 'warning', meaning: 'Checked, but Winnow cannot change it.' },
  'over-budget': {
    label: 'Over budget',
    tone: 'warning',
    meaning: 'The index is larger than its limit.',
    screen: { id: 'budget', action: 'Open Budget' },
  },
  'stale-reference': {
    label: 'Gone from the project',
    isOf: 'line',
    tone: 'warning',
    meaning: 'The project’s history shows that it has moved or gone.',
  },
  stranded: { label: 'Stranded', tone: 'warning', meaning: 'Its project has moved, so the agent no longer loads it.' },
  unchecked: { label: 'Not checked', tone: 'neutral', meaning: 'Winnow could not look at this.' },
  analysis: {
    label: 'Analysis',
    tone: 'neutral',
    meaning: 'The check was less thorough than it can be.',
    screen: { id: 'settings', action: 'Open Settings' },
  },
  'default-values': { label: 'Default values', tone: 'neutral', meaning: 'Winnow went by its defaults.' },
  retention: { label: 'Retention', isOf: 'line', tone: 'neutral', meaning: 'How long to keep this needs a look.' },
  'dead-link': {
    label: 'Dead link',
    isOf: 'line',
    tone: 'neutral',
    meaning: 'The agent cannot follow it.',
    mendedBy: ['repair', 'link', 'prune', 'index'],
  },
  orphan: {
    label: 'Not in the index',
    isOf: 'file',
    tone: 'neutral',
    meaning: 'Nothing leads the agent here.',
    mendedBy: ['index', 'link'],
  },
  'impossible-date': {
    label: 'Impossible date',
    isOf: 'line',
    tone: 'neutral',
    meaning: 'It cannot be right as it stands.',
  },
  'relative-date': {
    label: 'Relative date',
    isOf: 'line',
    tone: 'neutral',
    meaning: 'Its meaning drifts as days pass.',
    mendedBy: ['absolutize'],
  },
};

export function placesOfFinding({ path, line, places }: Finding): Place[] {
  return places ?? [{ path, line, endLine: line }];
}

export function groupFindings(findings: Finding[]): { kind: FindingKind; findings: Finding[] }[] {
  return (Object.keys(FINDING_KINDS) as FindingKind[])
    .map((kind) => ({ kind, findings: findings.filter((finding) => finding.kind === kind) }))
    .filter((group) => group.findings.length > 0);
}

/** A proposal of a fitting kind that cites the finding's line or, for an orphan, its file. */
export function menderOf(finding: Finding, proposals: Proposal[]): Proposal | undefined {
  const { kind, path, line, message } = finding;
  // One line may name several things that have gone, so a repair is known by giving the finding as its reason.
  if (kind === 'stale-reference') return proposals.find(({ reason, byHand }) => !byHand && reason === message);
  const { mendedBy = [] } = FINDING_KINDS[kind];
  return proposals.find(
    (proposal) =>
      !proposal.byHand &&
      mendedBy.includes(proposal.kind) &&
      proposal.sources.some(
        (source) => source.path === path && (kind === 'orphan' || (source.line <= line && line <= source.endLine)),
      ),
  );
}
