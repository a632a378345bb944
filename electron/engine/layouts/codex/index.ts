import { count } from '@shared/wording';
import { mergeDuplicates } from '../../rules/merge-duplicates';
import type { Check, Layout, ReportInput } from '../../contract/types';
import { plainReport } from '../plain-report';
import { storesBy } from '../stores';
import { loaded, measure, overBudget, SUMMARY_LIMIT } from './budget';
import { classify, detect, enters, NOTES, SUMMARY, versionIn } from './files';
import { asNote } from './notes';
import { formats } from './overruled';

const KNOWN_VERSION = 'v1';

const unknownVersion: Check = function* ({ disk }) {
  const version = versionIn(disk.text(SUMMARY));
  if (version === KNOWN_VERSION || !disk.text(SUMMARY).trim()) return;
  const opening = version ? `is of version ${version}` : 'names no version';
  const message = `${SUMMARY} ${opening}, and Winnow knows only ${KNOWN_VERSION}. Its lines were read as Markdown, but how much of it Codex loads, and whether Codex still heeds notes, was not checked.`;
  yield { kind: 'unchecked', path: SUMMARY, line: 1, message };
};

function report(input: ReportInput): string {
  const written = input.tree.paths(NOTES).length - input.disk.paths(NOTES).length;
  const notes = `${count(written, 'note')} written to ${NOTES}`;
  return plainReport(input, written > 0 ? [notes] : []);
}

/** Codex generates its memory files, so every change is a note that asks it to make the change. */
export const codex: Layout = {
  name: 'codex',
  detect,
  exclusive: { agent: 'Codex', harm: 'Codex generates these files itself' },
  namesFilesByTime: true,
  neverCommits: 'Codex finds new notes by what its own repository has not committed yet.',
  enters,
  formats,
  classify,
  indexPath: (tree) => (tree.has(SUMMARY) ? SUMMARY : null),
  withoutIndex:
    'Codex has not written memory_summary.md yet. That is the only file of its memory that it loads at the start.',
  measure,
  loaded,
  holds: 'statements',
  daysBetweenRuns: 7,
  options: [],
  thresholds: [SUMMARY_LIMIT],
  // The summary repeats MEMORY.md, and one task group another, by design. Only within the summary does a copy cost room.
  rules: [mergeDuplicates(() => (path) => path !== SUMMARY)],
  checks: [overBudget, unknownVersion],
  adapt: asNote,
  dreaming: { protects: () => true },
  stores: storesBy(classify),
  report,
};
