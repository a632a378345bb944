import { groupBy } from '../../../collections';
import { findDates } from '../../../documents/dates';
import { contradictedIn } from '../../../judgement/types';
import type { Passage } from '../../../rules/passages';
import type { RuleContext } from '../../../contract/types';
import { soulOf } from '../identity/identity';
import { coverage, termsOf, topicsIn } from '../identity/terms';
import { indexOf } from '../places';

const POLICY_WEIGHT = { always: 3, 'a-while': -2, forget: -3 };
/** For the highest value; the lowest gets a fraction of it. */
const VALUE_WEIGHT = 2;
/** The sections that an index is for: what the agent needs in every conversation. */
const CORE_SECTION =
  /environment|prefer|rule|constraint|identity|critical|important|always|active|current|decision|people|lesson|环境|偏好|规则|重要/i;
const PASSING_SECTION =
  /\b(?:misc\w*|notes?|trivia|history|log|old|past|archived?|completed|done|scratch)\b|\b\d{4}\b|杂|历史/i;
const INSTRUCTION = /\b(?:never|always|must|do not|don['’]t|only)\b|必须|不要|禁止/i;

/** Lowest value first: by the memory policy and the ranked values, then by what kind of line it is and where it stands. */
export function byWorth(context: RuleContext, passages: Passage[]): Passage[] {
  const { values, policy } = soulOf(context.tree);
  const weighed = [
    ...values.map((value, rank) => ({ topics: topicsIn(value), weight: VALUE_WEIGHT * (1 - rank / values.length) })),
    ...(['always', 'a-while', 'forget'] as const).map((keep) => ({
      topics: policy[keep].flatMap(topicsIn),
      weight: POLICY_WEIGHT[keep],
    })),
  ];
  const contradicted = contradictedTexts(context);

  const ownWorth = ({ statements, headings }: Passage): number => {
    const text = statements.map((statement) => statement.text).join(' ');
    const terms = termsOf(`${headings.join(' ')} ${text}`);
    const byIdentity = weighed.reduce(
      (sum, { topics, weight }) => sum + weight * Math.max(0, ...topics.map((topic) => coverage(topic, terms) ** 2)),
      0,
    );
    const dates = findDates(text);
    const isOver =
      statements.every(({ struck, checked }) => struck || checked) ||
      (dates.length > 0 && dates.every(({ day }) => day < context.today));
    return byIdentity + Number(INSTRUCTION.test(text)) - Number(isOver);
  };
  const own = new Map(passages.map((passage) => [passage, ownWorth(passage)]));
  const means = new Map(
    Array.from(
      groupBy(passages, ({ section }) => section),
      ([section, group]) => [section, group.reduce((sum, each) => sum + (own.get(each) ?? 0), 0) / group.length],
    ),
  );

  const worth = (passage: Passage): number => {
    // Its neighbours count too, so that a few sections go whole rather than a line from each.
    const around = means.get(passage.section) ?? 0;
    const heading = passage.headings.join(' ');
    const bySection = !heading || CORE_SECTION.test(heading) ? 3 : -Number(PASSING_SECTION.test(heading));
    // A line in an unsettled contradiction stays in sight for as long as anything else can go.
    const lastResort = passage.statements.some(({ text }) => contradicted.has(text)) ? 100 : 0;
    return (own.get(passage) ?? 0) / 2 + around + bySection + lastResort;
  };
  const scored = passages.map((passage) => ({ passage, score: worth(passage) }));
  return scored.sort((a, b) => a.score - b.score || b.passage.start - a.passage.start).map(({ passage }) => passage);
}

function contradictedTexts({ judgement, disk }: RuleContext): Set<string> {
  const entries = contradictedIn(judgement.contradictions);
  return new Set(entries.filter(({ file }) => file.path === indexOf(disk)).map(({ statement }) => statement.text));
}
