import path from 'node:path';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import { type Consultation, idOf } from '../../engine/wording/types';
import { readState } from '../state/private-files';

const wordingSchema = z.object({ text: z.string(), verdict: z.string().optional() });
const consultationSchema = z.object({ answers: z.record(z.string(), wordingSchema), notice: z.string().optional() });

/** What an LLM said about one root to a Winnow that still asked while planning. Nothing is added to it. */
export class AnswerStore {
  constructor(private readonly folder: string) {}

  /** Exactly what a plan was shown with. */
  shown(id: string): Consultation {
    const file = path.join(this.folder, 'shown', `${id}.json`);
    const consultation = readUnlessDamaged(file);
    if (consultation && idOf(consultation) === id) return consultation;
    throw new WinnowError(
      'halted',
      `${file}, the LLM’s wording for this plan, is missing or damaged. Nothing was written. Plan again.`,
    );
  }
}

function readUnlessDamaged(file: string): Consultation | undefined {
  try {
    return readState(file, consultationSchema);
  } catch {
    return undefined;
  }
}
