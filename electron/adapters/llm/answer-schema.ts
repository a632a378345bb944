import { z } from 'zod';
import { readerAnswerSchema } from '@shared/reading';

/** A `strict` schema requires every field, as OpenAI's strict mode does; an optional one is then null. */
export function answerSchema({ strict = false } = {}): Record<string, unknown> {
  const schema = z.toJSONSchema(readerAnswerSchema, {
    override: ({ jsonSchema }) => {
      if (strict && jsonSchema.properties) jsonSchema.required = Object.keys(jsonSchema.properties);
    },
  });
  // A validator that knows another dialect refuses the whole schema over this line.
  return { ...schema, $schema: undefined };
}
