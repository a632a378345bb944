import { GENERATED_HEADING } from '../../documents/noise';
import type { DurableFact, FactKind } from '../../judgement/types';
import type { RuleContext } from '../../contract/types';
import { SECTION_WORDS } from '../../text/lexicon';
import { isChinese } from '../../text/script';
import { isContent, tokenize } from '../../text/tokens';
import type { Append } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { createAffinity } from './affinity';
import { indexOf } from './places';
import { bulletOf, isDated, type Section, sectionsOf } from './sections';

/** The headings that each kind of fact belongs under, and what a new one is called in English and Chinese. */
const HOMES: Record<FactKind, { named: RegExp; english: string; chinese: string }> = {
  preference: {
    named: /prefer|\bstyle\b|convention|habit|\brules?\b|working with|communicat|偏好|习惯|风格|沟通|规则|约定/i,
    english: 'Preferences',
    chinese: '偏好',
  },
  decision: { named: /decision|polic(?:y|ies)|决定|决策/i, english: 'Decisions', chinese: '决定' },
  correction: { named: /lesson|learn|gotcha|pitfall|correction|教训|经验/i, english: 'Lessons', chinese: '经验教训' },
  person: {
    named: /people|contacts?\b|\bteam\b|staff|family|personal|人员|人物|联系人|家人|团队/i,
    english: 'People',
    chinese: '人员',
  },
  fact: { named: /\b(?:notes|facts|general|misc\w*|other)\b|其他|备注|杂项/i, english: 'Notes', chinese: '其他' },
};
/** The score that a section gets if its heading names the fact's kind. One word that only this section has scores 1. */
const NAMED_FOR: Record<FactKind, number> = {
  preference: 2.5,
  person: 2.5,
  decision: 1.5,
  correction: 1,
  fact: 0,
};
/** Below this, a section shares no more than a stray word with the fact. */
const LEAST_FIT = 1.5;
/** A lower score is enough if no other section comes close. */
const LEAST_LEAD = 0.6;
/** Where a liking goes in a file without a heading for preferences. */
const ABOUT_THE_USER = /\b(?:about|user|profile|personal|life)\b|生活|个人|用户|关于/i;

/** The sections that may take a new line. */
function openSections(tree: Tree, path: string): Section[] {
  const seen = new Set<string>();
  const sections = sectionsOf(tree, path);
  const { generated } = tree.document(path);
  return sections.filter(({ heading, trail, statements }, index) => {
    // An append finds the first heading of a name.
    if (seen.has(heading.text)) return false;
    seen.add(heading.text);
    const next = sections[index + 1]?.heading;
    const onlyHoldsSections =
      next !== undefined &&
      next.level > heading.level &&
      (statements.length === 0 || heading.level === 1) &&
      next.level < 7 &&
      !GENERATED_HEADING.test(next.text);
    const isChecklistOrSignpost =
      statements.length > 0 &&
      statements.every(({ checked, links }) => checked !== undefined || links.length > 0) &&
      statements.length > 1;
    const holdsGenerated = generated.some(({ start }) => heading.start < start && start < (next?.start ?? Infinity));
    const isOccasion = trail.some(
      (text, depth) => GENERATED_HEADING.test(text) || (isDated(text) && (depth > 0 || index > 0)),
    );
    return !onlyHoldsSections && !isChecklistOrSignpost && !holdsGenerated && !isOccasion;
  });
}

/** Gives the append that puts a line under the fitting heading of MEMORY.md, in that section's style. */
export function placer({ tree }: RuleContext): (fact: DurableFact, words: string) => Append {
  const path = indexOf(tree);
  const source = tree.text(path);
  const sections = openSections(tree, path);
  const all = tree.document(path).statements;

  const affinityTo = createAffinity(sections);

  const bestFor = (fact: DurableFact): Section | undefined => {
    const written = fact.entries[0]?.statement;
    const { kind } = fact;
    const named = HOMES[kind].named;
    const home =
      kind === 'preference' && !sections.some(({ heading }) => named.test(heading.text)) ? ABOUT_THE_USER : named;
    const [byWords, byTopic] = [affinityTo(fact.text), affinityTo(written?.headings.at(-1) ?? '')];
    const fit = (section: Section): number =>
      byWords(section) + byTopic(section) / 3 + (home.test(section.heading.text) ? NAMED_FOR[kind] : 0);
    const [best, next] = sections.map((section) => ({ section, fit: fit(section) })).sort((a, b) => b.fit - a.fit);
    if (!best || best.fit >= LEAST_FIT) return best?.section;
    // One word does not make a fact a preference or a lesson.
    const isForOneKind = [HOMES.preference, HOMES.correction].some((each) =>
      each.named.test(best.section.heading.text),
    );
    return !isForOneKind && best.fit - (next?.fit ?? 0) >= LEAST_LEAD ? best.section : undefined;
  };

  return (fact, words) => {
    // Under a heading that names something else, a fact would be read as being about that.
    const home = bestFor(fact) ?? catchAll(sections) ?? sections.find(({ heading }) => namesNoSubject(heading.text));
    const bullet = bulletOf(source, home?.statements ?? []) ?? bulletOf(source, all) ?? '- ';
    const isProse =
      home !== undefined && home.statements.length > 1 && home.statements.every(({ kind }) => kind === 'sentence');
    // Only a file with nothing in it is given a heading for each kind.
    const fresh = HOMES[all.length === 0 ? fact.kind : 'fact'][isChinese(source || fact.text) ? 'chinese' : 'english'];
    const isFlat = all.length > 0 && tree.document(path).headings.length === 0;
    return {
      op: 'append',
      path,
      section: home?.heading.text ?? (isFlat ? undefined : fresh),
      text: (isProse ? '' : bullet) + withKeyStyle(words, home),
      template: '# MEMORY.md\n',
    };
  };
}

function namesNoSubject(heading: string): boolean {
  return tokenize(heading)
    .filter(isContent)
    .every(({ norm }) => SECTION_WORDS.has(norm));
}

function catchAll(sections: Section[]): Section | undefined {
  return (
    sections.find(({ heading }) => HOMES.fact.named.test(heading.text)) ??
    sections.find(({ heading, statements }) => heading.level === 1 && statements.length > 0 && sections.length === 1)
  );
}

/** Where a list bolds its keys, "Key: value" is written the same way. */
function withKeyStyle(words: string, home: Section | undefined): string {
  const styles = (home?.statements ?? []).flatMap(
    ({ raw }) => /^\*\*[^*]+?([:：]\*\* ?|\*\*[:：] ?)/.exec(raw)?.[1] ?? [],
  );
  const style = styles.length * 2 > (home?.statements.length ?? 0) ? styles.at(-1) : undefined;
  return style ? words.replace(/^([\p{L}\p{N} ]{1,24})(?:: |：)/u, (_, key: string) => `**${key}${style}`) : words;
}

/** The append that puts a line where general notes stand. */
export function amongNotes(tree: Tree, path: string, text: string): Append {
  const section = catchAll(openSections(tree, path))?.heading.text;
  return {
    op: 'append',
    path,
    text,
    section: section ?? HOMES.fact[isChinese(tree.text(path)) ? 'chinese' : 'english'],
  };
}
