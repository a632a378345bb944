import type { Artifact } from '@shared/dream';
import type { Statement } from '../documents/types';
import type { Draft, Rule, RuleContext } from '../rules/types';

/** What leaves its place: one statement, or without one the whole file. */
export interface Leaving {
  path: string;
  statement?: Statement;
}

export type Departure = Pick<Draft, 'operations' | 'remember'>;

/** What a layout tells a dream. */
export interface Dreaming {
  /** What it would never let go, besides journals, identity files, pins and records that keep their text. */
  protects?(context: RuleContext, leaving: Leaving): boolean;
  /** What else must change when a memory is deleted. */
  afterPruning?(context: RuleContext, leaving: Leaving): Partial<Departure>;
  /** The move to its lower tier; undefined where there is none. `taken` holds the paths that other moves use. */
  archive?(context: RuleContext, leaving: Leaving, taken: Set<string>): (Departure & { to: string }) | undefined;
  /** Where an artifact is saved, and how that file starts. */
  artifactFile?(context: RuleContext, artifact: Artifact, name: string): { path: string; head: string };
  /** Run once a dream has changed files. */
  derived?: Rule[];
}
