import { escapeMarkdown, shorten } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { wordingOf } from '../../documents/records';
import { fingerprint } from '../../fingerprint';
import type { Check, Rule, RuleContext } from '../../contract/types';
import { contestedIn, identityOf, type Impression, impressionsOf, quoteOf, writtenWeight } from './impression';
import { peopleOf, type Person } from './people';
import { createRelationshipReader } from './relationship';
import { whyWorthless } from './remove';
import { headingFor, isBoundary, sectionOf, SECTIONS } from './sections';
import { NOTABLE_WEIGHT, RELATE_FROM } from './thresholds';

/** Each line is a proposal of its own, so that nothing the bot appends during a review rides along unseen. */
export const relate: Rule = {
  name: 'relate',
  *propose(context) {
    const contested = contestedIn(context);
    const relationshipOf = createRelationshipReader(context);
    for (const person of peopleOf(context.disk)) {
      if (observationsOf(person, context) < context.threshold(RELATE_FROM)) continue;
      const relationship = relationshipOf(person);
      const usable = impressionsOf(context, person).filter(
        (each) =>
          !contested.has(each.statement) &&
          !context.holdsSecret(each.statement.text) &&
          (isBoundary(each) || !whyWorthless(each, context)),
      );
      const offered = new Set<string>();
      for (const impression of chosen(usable, context.tree.has(relationship.path), context)) {
        const note = relatedNote(impression);
        if (offered.has(note) || context.recall(note) || relationship.holderOf(impression)) continue;
        offered.add(note);
        yield addition(impression, relationship.path, context);
      }
    }
  },
};

export const namesakes: Check = ({ disk }) =>
  peopleOf(disk).flatMap(({ path, name, ambiguous, relationship }) => {
    if (!ambiguous) return [];
    const message = `Several people go by ${name}, so ${ambiguous} is left alone. If it is about this one, rename it to ${relationship}.`;
    return { kind: 'orphan', path, line: 1, message };
  });

/** Counted as before any merge, in this run or an earlier one. */
function observationsOf({ path }: Person, { disk }: RuleContext): number {
  return disk
    .document(path)
    .statements.reduce((sum, { text, record = {} }) => sum + (text ? wordingOf(record).seen : 0), 0);
}

/** The file is the curated version, so it takes what is notable. Failing that, a new one starts with the heaviest. */
function chosen(usable: Impression[], hasFile: boolean, context: RuleContext): Impression[] {
  const notable = usable.filter(
    (each) => isBoundary(each) || each.seen > 1 || writtenWeight(each) >= context.threshold(NOTABLE_WEIGHT),
  );
  if (hasFile || notable.length > 0) return notable;
  return usable.toSorted((a, b) => writtenWeight(b) - writtenWeight(a)).slice(0, context.threshold(RELATE_FROM));
}

/** A line that the owner has since reworded or taken out is not added again. */
function relatedNote({ person, statement }: Impression): string {
  return `related:${fingerprint(person.path, statement.text)}`;
}

function addition(impression: Impression, path: string, context: RuleContext): Draft {
  const { person, statement, day } = impression;
  const section = sectionOf(impression);
  const heading = headingFor(context.tree, path, section);
  const words = escapeMarkdown(statement.text);
  const template = `# ${escapeMarkdown(person.name)}\n${SECTIONS.map((each) => `\n## ${each}\n`).join('')}`;
  const bullet = /^[-*+•](?= )/m.exec(context.tree.text(path))?.[0] ?? '-';
  const text = `${bullet} ${words}${section === 'Key Interactions' ? ` (${day})` : ''}\n`;
  return {
    kind: 'relate',
    identity: [path, ...identityOf(impression)],
    title: `Add “${shorten(statement.text)}” to ${person.name}’s ${heading}`,
    reason: `${whyKept(impression)} Impressions fade; ${path}${context.tree.has(path) ? '' : ', a new file,'} will keep it.`,
    risk: 'review',
    sources: [quoteOf(context, impression)],
    operations: [{ op: 'append', path, section: heading, text, template }],
    remember: { [relatedNote(impression)]: context.today },
    tally: [{ group: person.path, action: context.tree.has(path) ? 'extended' : 'created', count: 1 }],
  };
}

function whyKept(impression: Impression): string {
  if (isBoundary(impression)) return 'This is a boundary, which must not be forgotten.';
  if (impression.seen > 1) return `This was seen ${impression.seen} times.`;
  return `This was noted at weight ${writtenWeight(impression)}.`;
}
