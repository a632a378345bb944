import { count, escapeMarkdown, shorten } from '@shared/wording';
import { addTo, unique } from '../../../collections';
import { textField } from '../../../documents/fields';
import { LIKE_MEANING } from '../../../text/similarity';
import { freePath, slugOf } from '../../../rules/edits';
import type { Rule, RuleContext } from '../../../contract/types';
import { TermIndex } from '../../../text/term-index';
import { monthOf } from '../daily/calendar';
import { termsOf } from '../identity/terms';
import { bodyOf, isArchived, isSound, isWinnowsEntry, PURPOSE, storeFolder } from '../places';
import { THEME_SIZE } from '../thresholds';
import { descriptionOf, linkTo, paragraphs, pointer, section, titleOf, writeGenerated } from '../writing';
import { clusters } from './clusters';
import { allEntries, createdOf, liveEntries, type StoreEntry, topicTags } from './entries';
import { contentOf } from './twins';

interface Theme {
  /** The tags or words that its lessons share. */
  words: string[];
  lessons: StoreEntry[];
}

const CAUSE = /^(?:root[ -]cause|cause|why(?: it happened)?|根本?原因|原因)(?:\s*[:：]\s*|$)/i;
const ADVICE =
  /^(?:(?:the )?lessons?(?: learned)?|takeaways?|recommendations?|prevention|fix|rule|next time|how to apply|教训|建议)(?:\s*[:：]\s*|$)/i;

/** Writes up a pattern that several lessons share. The lessons themselves stay. */
export const themes: Rule = {
  name: 'themes',
  stage: 'topical',
  derived: true,
  *propose(context) {
    const { tree, today } = context;
    const analyses = allEntries(tree, 'analysis');
    const taken = new Set<string>();
    for (const theme of themesIn(context)) {
      const { words, lessons } = theme;
      const key = `theme:${words.join('+')}`;
      const cited = ({ main }: StoreEntry): number =>
        lessons.filter((lesson) => tree.links.to(lesson.main).some(({ from }) => from === main)).length;
      const [ours] = analyses
        .filter((entry) => textField(entry.document, 'purpose') === PURPOSE.theme && cited(entry) > 1)
        .sort((a, b) => cited(b) - cited(a));
      const isSettled = ours
        ? isArchived(ours.path) || !isSound(tree, ours.main)
        : context.recall(key) !== undefined || analyses.some((entry) => cited(entry) === lessons.length);
      if (isSettled) continue;

      const name = words.join(' and ');
      const path =
        ours?.main ??
        freePath(tree, `${storeFolder(tree, 'analysis')}/${monthOf(today)}-${slugOf(words.join(' '))}.md`, taken);
      const operations = writeGenerated(context, {
        ...{ path, block: 'theme', body: writeUp(context, path, theme) },
        title: `Recurring lessons: ${name}`,
        description: `What the lessons on ${name} have in common.`,
        ...{ purpose: PURPOSE.theme, category: 'analysis', tags: ['analysis', ...words] },
      });
      if (operations.length === 0) continue;
      yield {
        kind: 'summarize',
        identity: [key],
        title: `${ours ? 'Refresh' : 'Write up'} the pattern in ${count(lessons.length, 'lesson')} on ${name}`,
        reason:
          'The same kind of trouble keeps coming back. One analysis sets the causes and the advice side by side; the lessons stay as they are.',
        risk: ours ? 'safe' : 'review',
        sources: lessons.map(({ main }) => tree.quote(main)),
        operations,
        remember: { [key]: today },
        tally: ours ? [] : [{ group: 'analysis', action: 'created', count: 1 }],
      };
    }
  },
};

/** Largest first. No two themes share more than one lesson. */
function themesIn(context: RuleContext): Theme[] {
  const { tree, judgement } = context;
  const lessons = liveEntries(tree, 'lessons').filter(
    ({ main, document }) => isSound(tree, main) && !isWinnowsEntry(document),
  );
  const byTags = new Map<string, StoreEntry[]>();
  for (const lesson of lessons) {
    const tags = topicTags(lesson).sort();
    tags.forEach((tag, index) => tags.slice(index + 1).forEach((other) => addTo(byTags, `${tag}\n${other}`, lesson)));
  }
  const byMeaning = clusters(
    lessons,
    contentOf,
    (a, b) => judgement.similarity(contentOf(a), contentOf(b)) >= LIKE_MEANING,
  );
  const candidates = [
    ...Array.from(byTags, ([tags, group]) => ({ words: tags.split('\n'), lessons: group })),
    ...byMeaning.map((group) => ({ words: commonWords(context, group), lessons: group })),
  ].filter(
    (theme) => theme.lessons.length >= context.threshold(THEME_SIZE) && !context.holdsSecret(theme.words.join(' ')),
  );

  const chosen: Theme[] = [];
  for (const theme of candidates.sort((a, b) => b.lessons.length - a.lessons.length)) {
    const isDistinct = chosen.every(
      (other) => other.lessons.filter((lesson) => theme.lessons.includes(lesson)).length <= 1,
    );
    if (isDistinct) chosen.push(theme);
  }
  return chosen;
}

/** The two words of the titles that most of the lessons use. */
function commonWords(context: RuleContext, lessons: StoreEntry[]): string[] {
  const index = TermIndex.of(lessons, (lesson) => termsOf(contentOf(lesson)));
  const users = (word: string): number => new Set([...termsOf(word)].flatMap((term) => index.holders(term))).size;
  const words = unique(
    lessons.flatMap(
      ({ main }) =>
        titleOf(context, main)
          .toLowerCase()
          .match(/\p{L}+/gu) ?? [],
    ),
  );
  return words
    .filter((word) => word !== 'lesson')
    .sort((a, b) => users(b) - users(a))
    .slice(0, 2);
}

function writeUp(context: RuleContext, path: string, { words, lessons }: Theme): string {
  const { tree } = context;
  const dayOf = ({ main }: StoreEntry): string => createdOf(tree, main) ?? '';
  const ordered = lessons.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
  const days = unique(ordered.map(dayOf).filter(Boolean));
  const period = days.length > 1 ? `, from ${days[0]} to ${days.at(-1)}` : '';
  const quoted = (label: RegExp, orElse: string): string[] => {
    const lines = ordered.flatMap((lesson) => {
      const text = passageOf(context, lesson, label);
      return text
        ? `- ${escapeMarkdown(text)} (${linkTo(tree, path, lesson.main, titleOf(context, lesson.main))})`
        : [];
    });
    return lines.length ? lines : [orElse];
  };
  const listed = ordered.map((lesson) => {
    const hook = [dayOf(lesson), descriptionOf(context, lesson.main)].filter(Boolean).join(': ');
    return pointer(tree, path, lesson.main, titleOf(context, lesson.main), hook);
  });
  return paragraphs(
    section('Pattern', [
      `${context.reword({ task: 'summary', sources: ordered.map(contentOf), extractive: `Trouble with ${escapeMarkdown(words.join(' and '))} keeps coming back.` })} **Count:** ${count(lessons.length, 'lesson')}${period}.`,
    ]),
    section('Root cause', quoted(CAUSE, 'None of the lessons names a cause.')),
    section('Lessons', listed),
    section('Recommendations', quoted(ADVICE, 'None of the lessons sets its advice apart; read them in full.')),
  );
}

/** What a lesson says after a label, or under a heading of that name. */
function passageOf(context: RuleContext, { document }: StoreEntry, label: RegExp): string {
  const statements = bodyOf(document).filter(
    ({ raw, text }) => !context.holdsSecret(raw) && !context.holdsSecret(text),
  );
  const under = statements.filter(({ text, headings, parents }) =>
    [text, ...headings.slice(1), ...parents].some((each) => label.test(each)),
  );
  const passage = shorten(under.map(({ text }) => text.replace(label, '')).join(' '), 300);
  return passage.replace(/^\p{Ll}+(?= )/u, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}
