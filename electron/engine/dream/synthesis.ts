import { shorten } from '@shared/wording';
import { unique } from '../collections';
import type { Draft } from '../contract/draft';
import { fingerprint } from '../fingerprint';
import type { RuleContext } from '../contract/types';
import { artifactNote } from './artifacts';
import type { ReaderInsight } from './insights';
import { counted, type Night, type PhaseResult } from './types';
import { commonSubjects, titleFrom } from './wording';

const NO_READER =
  'Insights come from a reader, and none has read this memory yet. Have it read, by your agent or with “winnow read”, and dream again.';

/** Phase 5. It only passes on a reader's insights, since shared words alone are too often a coincidence. */
export function synthesis({ untold, wasRead }: Night): PhaseResult {
  const insights = [...untold];
  return {
    notes: wasRead ? [] : [NO_READER],
    insights: insights.map(idOf),
    *propose(context) {
      for (const insight of insights) yield draftFor(context, insight);
    },
  };
}

function idOf({ id }: ReaderInsight): string {
  return fingerprint('synthesis', id);
}

function draftFor(context: RuleContext, insight: ReaderInsight): Draft {
  const { text, sure, sources, cited } = insight;
  const id = idOf(insight);
  const nodes = unique(cited.flat());
  const title = titleFrom(commonSubjects(context, nodes)) || shorten(text, 60);
  const named = nodes.flatMap(({ entities }) => unique(entities));
  const actionable = unique(named).length < named.length;
  return {
    kind: 'relate',
    identity: [id, text],
    title: `Keep the insight “${title}”`,
    reason: `${text} — It is kept in Winnow’s state, and no file changes.`,
    risk: 'review',
    sources,
    operations: [],
    found: { foundBy: 'reader', sure },
    remember: artifactNote({ id, kind: 'synthesis', title, text, sources, actionable }, context),
    tally: [counted('phase5_synthesesCreated')],
  };
}
