import { unique } from '../../collections';
import { plainText, splitSentences } from '../../documents/inline';
import type { Day } from '../../documents/types';
import { datingOf } from '../dating';
import { perStatement } from '../claims/memo';
import { LONGEST_READ, type Reading } from '../claims/readings';
import { isPlanted } from '../../secrets/injection';
import { createMask, findSecrets } from '../../secrets/secrets';
import type { SourceFile } from '../types';
import { assess, type Assessment } from './score';
import { withSubject } from './subject';
import { rowAsLine, withAbsoluteDates, withoutPreamble, withoutStamp } from './wording';

/** A journal line that is safe to copy, worded to stand alone. Its `score` decides whether it is a fact. */
export interface FactCandidate extends Assessment {
  reading: Reading;
  text: string;
  day: Day | null;
}

/** How far back a pronoun may reach, in statements. */
const LOOK_BACK = 3;

/** A secret's label may be in the heading above it, so each file is searched whole. */
function createSecretCheck(): (file: SourceFile, text: string) => boolean {
  const masks = new Map<SourceFile, (text: string) => string>();
  return (file, text) => {
    const mask =
      masks.get(file) ?? createMask(findSecrets(file.text).map(({ start, end }) => file.text.slice(start, end)));
    masks.set(file, mask);
    return mask(text) !== text;
  };
}

function candidateOf(reading: Reading, before: Reading[], today: Day): Omit<FactCandidate, 'reading'> | null {
  const { statement } = reading.entry;
  const source = statement.table ? rowAsLine(statement.table) : statement.raw.replace(/\s+/g, ' ');
  const sentences = splitSentences(source).map(({ start, end }) => {
    const raw = source.slice(start, end);
    return { raw, ...assess(withoutStamp(plainText(raw)), statement) };
  });
  const [best] = sentences.toSorted((a, b) => b.score - a.score);
  if (!best) return null;
  // A bullet's other sentences stay with the fact, unless they only tell of the day.
  const kept = sentences.filter((sentence) => sentence === best || sentence.score >= 0);
  const skipped = sentences.slice(0, sentences.indexOf(kept[0] ?? best)).map(({ raw }) => plainText(raw));
  const earlier = [...before.map(({ entry }) => entry.statement.text), ...skipped].reverse();
  const wording = withoutPreamble(
    kept
      .map(({ raw }) => raw)
      .join(' ')
      .replace(/(?<=[。！]) /g, ''),
  );
  const day = datingOf(reading.entry, today)?.day ?? null;
  const text = withAbsoluteDates(withSubject(wording, statement, earlier), day);
  return { text, day, score: best.score, kind: best.kind, why: best.why };
}

/** The last day on which a line was assessed, and how. */
const lastAssessed = perStatement((): { today?: Day; as?: Omit<FactCandidate, 'reading'> | null } => ({}));

/** Every line of the distilled journals with its score, so that another level can add evidence before the cut. */
export function factCandidates(readings: Reading[], today: Day): FactCandidate[] {
  const holdsSecret = createSecretCheck();
  const safeCandidate = (reading: Reading, index: number): Omit<FactCandidate, 'reading'> | null => {
    const { file, statement } = reading.entry;
    const onlyIntroduces = /[:：]$/.test(statement.text);
    if (onlyIntroduces || statement.raw.length > LONGEST_READ) return null;
    const before = readings
      .slice(Math.max(0, index - LOOK_BACK), index)
      .filter(({ context }) => context === reading.context);
    const candidate = candidateOf(reading, before, today);
    if (!candidate) return null;
    const wordings = unique([candidate.text, statement.raw, statement.text, ...statement.parents]);
    return wordings.some(isPlanted) || holdsSecret(file, `${candidate.text}\n${statement.raw}`) ? null : candidate;
  };
  return readings.flatMap((reading, index) => {
    if (!reading.entry.file.distilled) return [];
    const last = lastAssessed(reading);
    if (last.today !== today) {
      last.as = safeCandidate(reading, index);
      last.today = today;
    }
    return last.as ? [{ ...last.as, reading }] : [];
  });
}
