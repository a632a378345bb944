import type { Signals } from './combiner';
import type { Inference } from './inference';
import type { Meaning } from './meanings';
import { probesOf, type Probe } from './probes';
import { signalsOf } from './signals';
import type { Suspect } from './suspects';
import { askAll, questionOf, type Question } from './verdicts';
import { createWordCover } from './words';

/** A probe of `own`, to be held against `other`. */
export interface Trial {
  own: Meaning;
  other: Meaning;
  probe: Probe;
}

export interface Evidence {
  suspect: Suspect;
  /** The most convincing first. */
  trials: Trial[];
  signals: Signals;
}

const WORTH_PROBING = 0.4;

export function isEnglish({ suspect }: Evidence): boolean {
  return suspect.a.english && suspect.b.english;
}

/** The evidence that needs no classifier. */
export async function gatherEvidence(
  suspects: Suspect[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<Evidence[]> {
  const cover = await createWordCover(
    suspects.flatMap(({ a, b }) => [a.reading, b.reading]),
    inference,
    signal,
  );
  const trialsOf = (own: Meaning, other: Meaning): Trial[] =>
    probesOf(own.reading, other.reading).map((probe) => ({ own, other, probe }));
  return suspects.map((suspect) => {
    const trials = [...trialsOf(suspect.a, suspect.b), ...trialsOf(suspect.b, suspect.a)];
    return {
      suspect,
      trials,
      signals: signalsOf(
        suspect,
        trials.map(({ probe }) => probe),
        cover,
      ),
    };
  });
}

/** Adds the classifier's verdicts on each pair, both ways, and on the probes of those that it finds contradictory. */
export async function withVerdicts(cases: Evidence[], inference: Inference, signal?: AbortSignal): Promise<Evidence[]> {
  const bothWays = ({ suspect: { a, b } }: Evidence): Question[] => [questionOf(a, b), questionOf(b, a)];
  const verdictOf = await askAll(cases.flatMap(bothWays), inference, signal);
  const asked = ({ other, probe }: Trial): Question => [other.full, probe.text];
  const contested = cases.filter((each) => bothWays(each).some((way) => verdictOf(way).contradiction >= WORTH_PROBING));
  const answerOf = await askAll(
    contested.flatMap(({ trials }) => trials.map(asked)),
    inference,
    signal,
  );
  const entailed = (trial: Trial | undefined): number => (trial ? answerOf(asked(trial)).entailment : 0);

  return cases.map((each) => {
    const verdicts = bothWays(each).map(verdictOf);
    const contradictions = verdicts.map(({ contradiction }) => contradiction);
    const trials = each.trials.toSorted((x, y) => entailed(y) - entailed(x));
    const signals = {
      ...each.signals,
      contradicts: Math.max(...contradictions),
      contradictsBothWays: Math.min(...contradictions),
      entails: Math.max(...verdicts.map(({ entailment }) => entailment)),
      probeEntailed: entailed(trials[0]),
    };
    return { ...each, trials, signals };
  });
}
