import { escapeMarkdown, shorten } from '@shared/wording';
import { findDates } from '../../../documents/dates';
import type { Statement } from '../../../documents/types';
import type { RuleContext } from '../../../contract/types';
import { bodyOf, storeOf } from '../places';
import { linkTo, section } from '../writing';
import type { Log } from './logs';

export type Topic = 'Decisions' | 'Lessons' | 'Changes' | 'Left open';

/** A statement of a log that a summary should repeat. */
export interface Highlight {
  topic: Topic;
  text: string;
  log: Log;
}

interface Cues {
  topic: Topic;
  heading: RegExp;
  wording: RegExp;
  /** A statement that links into this store has the topic too, whatever its wording. */
  store?: string;
}

/** In order: the first that fits a statement names its topic. */
const CUES: Cues[] = [
  {
    topic: 'Left open',
    heading: /^(?:to-?dos?|next steps?|open (?:items|questions)|follow-?ups?|blockers?)\b|待办/i,
    wording:
      /^(?:to-?do|follow[- ]up|open question|blocked)\b|\bundecided\b|\b(?:not|n['’]t)(?: yet)? (?:decided|agreed)\b|待办|未决定/i,
  },
  {
    topic: 'Decisions',
    heading: /^(?:key )?decisions?\b|决定|决策/i,
    wording:
      /^decision\b|\b(?:decided|agreed|chose|chosen|approved|settled on|opted|voted|ruled out|going with|signed off)\b|决定|同意|批准|选定/i,
    store: 'decisions',
  },
  {
    topic: 'Lessons',
    heading: /\b(?:lessons?|learnings?|learned|takeaways?|retrospective)\b|教训|经验/i,
    wording:
      /\b(?:lesson|learn(?:ed|t)|reali[sz]ed|turn(?:s|ed) out|root cause|next time|mistake|note to self)\b|教训|学到|原来|下次/i,
    store: 'lessons',
  },
  {
    topic: 'Changes',
    heading: /^(?:changes?|changed|shipped|completed|done)\b|变更|完成/i,
    wording:
      /\b(?:changed|switched|moved|replaced|renamed|migrated|upgraded|raised|lowered|added|removed|dropped|cancell?ed|started|stopped|launched|shipped|released|deployed|finished|completed|fixed|corrected|joined|no longer|from now on)\b|改为|改成|更换|迁移|上线|完成|取消|修复/i,
  },
];

const TOPICS: Topic[] = ['Decisions', 'Lessons', 'Changes', 'Left open'];

/** What may be repeated of a log: nothing that holds a secret or stands under one. */
function quotable(context: RuleContext, { path }: Log): Statement[] {
  return bodyOf(context.tree.document(path)).filter(
    ({ raw, text, parents, headings }) =>
      ![raw, text, ...parents, ...headings].some((part) => context.holdsSecret(part)),
  );
}

export function highlightsOf(context: RuleContext, logs: Log[]): Highlight[] {
  const { tree } = context;
  const seen = new Set<string>();
  return logs.flatMap((log) =>
    quotable(context, log).flatMap((statement) => {
      const { text, parents, headings, links, checked } = statement;
      if (/[:：]$/.test(text) || seen.has(text)) return [];
      const stores: unknown[] = links.map((link) => storeOf(tree, tree.links.resolve(log.path, link) ?? ''));
      const labels = [headings.at(-1) ?? '', ...parents];
      const cues =
        CUES.find(({ heading }) => labels.some((label) => heading.test(label))) ??
        CUES.find(({ wording, store }) => wording.test(text) || (store !== undefined && stores.includes(store)));
      const topic = checked === undefined ? cues?.topic : checked ? 'Changes' : 'Left open';
      seen.add(text);
      return topic ? [{ topic, text, log }] : [];
    }),
  );
}

/** A section for each topic, with up to `most` statements in their own words, each linked to its day. */
export function highlightSections(
  context: RuleContext,
  readme: string,
  highlights: Highlight[],
  most: number,
): string[] {
  return TOPICS.map((topic) => {
    const found = highlights.filter((highlight) => highlight.topic === topic);
    const lines = found
      .slice(0, most)
      .map(
        ({ text, log }) =>
          `- ${escapeMarkdown(shorten(text, 240))} (${linkTo(context.tree, readme, log.path, log.day)})`,
      );
    return section(
      topic,
      found.length > most ? [...lines, `- … and ${found.length - most} earlier, in the logs`] : lines,
    );
  });
}

/** What a day was about: its headings, and its weightiest statement. */
export function gistOf(context: RuleContext, log: Log): string {
  const subjects = context.tree
    .document(log.path)
    .headings.filter(({ level, text }) => level <= 2 && !findDates(text).length && !context.holdsSecret(text))
    .map(({ text }) => text.replace(/^\d{1,2}:\d\d\S*\s*[-–—]?\s*/, ''))
    .filter(Boolean);
  const highlights = highlightsOf(context, [log]);
  const [weightiest] = TOPICS.slice(0, -1).flatMap((topic) => highlights.filter((each) => each.topic === topic));
  const lead = (weightiest ?? quotable(context, log)[0])?.text ?? '';
  return [shorten(subjects.join(', '), 60), shorten(lead, 110)].filter(Boolean).join(': ');
}
