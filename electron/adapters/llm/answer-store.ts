import path from 'node:path';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import type { Checked } from '../../engine/wording/replies';
import { type Consultation, idOf, OPINIONS } from '../../engine/wording/types';
import { readState, writeState } from '../state/private-files';

const wordingSchema = z.object({ text: z.string(), verdict: z.enum(OPINIONS).optional() });
const consultationSchema = z.object({ answers: z.record(z.string(), wordingSchema), notice: z.string().optional() });
const entrySchema = z.object({
  model: z.string(),
  checked: z.union([z.object({ wording: wordingSchema }), z.object({ refused: z.string() })]),
});

/** What an LLM has said about one root, by content. */
export class AnswerStore {
  constructor(private readonly folder: string) {}

  /** A good answer outlasts a change of model. A refused one is not asked of the same model again. */
  answer(key: string, model: string): Checked | undefined {
    const entry = this.read('answers', key, entrySchema);
    return entry && ('wording' in entry.checked || entry.model === model) ? entry.checked : undefined;
  }

  saveAnswer(key: string, model: string, checked: Checked): void {
    writeState(this.file('answers', key), { model, checked });
  }

  saveShown(consultation: Consultation): void {
    writeState(this.file('shown', idOf(consultation)), consultation);
  }

  /** Exactly what a plan was shown with. */
  shown(id: string): Consultation {
    const consultation = this.read('shown', id, consultationSchema);
    if (consultation && idOf(consultation) === id) return consultation;
    throw new WinnowError(
      'halted',
      `${this.file('shown', id)}, the LLM’s wording for this plan, is missing or damaged. Nothing was written. Plan again.`,
    );
  }

  /** A damaged file counts as none, since planning again replaces it. */
  private read<T>(kind: string, name: string, schema: z.ZodType<T>): T | undefined {
    try {
      return readState(this.file(kind, name), schema);
    } catch {
      return undefined;
    }
  }

  private file(kind: string, name: string): string {
    return path.join(this.folder, kind, `${name}.json`);
  }
}
