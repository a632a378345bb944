import type { Draft, WordingRequest } from '../contract/draft';
import type { RuleContext } from '../contract/types';
import { type Consultation, keyOf } from './types';

interface Use {
  key: string;
  text: string;
}

/** Which texts in a draft an LLM worded. */
export interface Provenance {
  /** The LLM's texts in it, by the keys that they are remembered under. */
  worded: Record<string, string>;
}

const NOTE = 'wording:';

/**
 * Implements `reword` for one rule. It finds the LLM's texts in that rule's drafts, so that every such draft is marked.
 */
export class Reworder {
  private readonly answered: Use[] = [];

  constructor(
    private readonly consultation: Consultation | undefined,
    private readonly context: Pick<RuleContext, 'recall'>,
  ) {}

  /** A wording that was applied once is reused in later plans, as long as its sources are unchanged. */
  readonly reword = (request: WordingRequest): string => {
    const key = keyOf(request);
    const text = this.context.recall(NOTE + key) ?? this.consultation?.answers[key]?.text ?? request.extractive;
    if (text !== request.extractive) this.answered.push({ key, text });
    return text;
  };

  /** Call it for each draft as the rule yields it. */
  trace({ operations, remember = {} }: Draft): Provenance {
    const written = operations.flatMap((operation) => ('text' in operation ? operation.text : []));
    written.push(...Object.values(remember));
    const isWritten = ({ text }: Use): boolean =>
      written.some((each) => each.includes(text) || each.includes(JSON.stringify(text).slice(1, -1)));
    const worded = this.answered.filter(isWritten).map(({ key, text }): [string, string] => [NOTE + key, text]);
    return { worded: Object.fromEntries(worded) };
  }
}

/**
 * Marks a draft as worded by an LLM. Only derived text is requested again in later plans, so only that is remembered.
 */
export function disclosed(draft: Draft, { worded }: Provenance, isDerived: boolean): Draft {
  return {
    ...draft,
    reason: `${draft.reason} An LLM worded this; read it against its sources.`,
    risk: 'review',
    ...(isDerived && { remember: { ...draft.remember, ...worded } }),
  };
}
