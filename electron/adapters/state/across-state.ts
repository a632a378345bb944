import path from 'node:path';
import { z } from 'zod';
import { readState, writeState } from './private-files';
import { ReadingStore } from './reading-store';

const choicesSchema = z.object({
  /** The ids of disagreements that are none. */
  dismissed: z.array(z.string()).default([]),
  /** By a reader's destination, the roots that the person last agreed to send there together. */
  shared: z.record(z.string(), z.array(z.string())).default({}),
});
type Choices = z.infer<typeof choicesSchema>;

/** What Winnow keeps about the agents together. */
export class AcrossState {
  readonly reading: ReadingStore;
  private readonly file: string;

  constructor(home: string) {
    this.reading = new ReadingStore(path.join(home, 'across'));
    this.file = path.join(home, 'across', 'choices.json');
  }

  choices(): Choices {
    return readState(this.file, choicesSchema) ?? choicesSchema.parse({});
  }

  choose(change: (latest: Choices) => Partial<Choices>): void {
    const latest = this.choices();
    writeState(this.file, { ...latest, ...change(latest) });
  }
}
