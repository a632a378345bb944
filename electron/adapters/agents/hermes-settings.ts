import path from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Configured, WaitingWrite } from '../../engine/contract/limits';
import { readConfigFile } from './config-file';
import { namesIn } from './folders';

const limit = z.coerce.number().positive().transform(Math.floor).optional();
const configSchema = z
  .object({ memory: z.object({ memory_char_limit: limit, user_char_limit: limit }).nullish() })
  .nullable();

const stepSchema = z.object({ action: z.string(), content: z.string().nullish(), old_text: z.string().nullish() });
const pendingSchema = z.object({
  payload: stepSchema.extend({ target: z.string().nullish(), operations: z.array(stepSchema).nullish() }),
});

/** Python's reader lets a later key win. */
const parseYaml = (text: string): unknown => parse(text, { uniqueKeys: false, merge: true, logLevel: 'error' });

export function hermesLimits(home: string): Pick<Configured, 'limits' | 'problems'> {
  const file = path.join(home, 'config.yaml');
  const { value, cause } = readConfigFile(file, parseYaml, configSchema);
  const problems = cause ? [`${file} cannot be read (${cause}), so Hermes’ usual limits are supposed. Mend it.`] : [];
  return { limits: value?.memory ?? {}, problems };
}

/** The limits of a Hermes home, and the writes that wait there for approval. */
export function readHermes(home: string): Configured {
  const { limits, problems } = hermesLimits(home);
  const folder = path.join(home, 'pending', 'memory');
  const names = namesIn(folder).filter((name) => name.endsWith('.json'));
  const waiting = names.sort().flatMap((name): WaitingWrite | [] => {
    const file = path.join(folder, name);
    const { value, cause } = readConfigFile(file, JSON.parse, pendingSchema);
    if (cause) problems.push(`${file} cannot be read (${cause}), so a change may strand the write that waits in it.`);
    if (!value) return [];
    const { payload } = value;
    const steps = (payload.action === 'batch' ? (payload.operations ?? []) : [payload]).map((step) => ({
      picks: step.action === 'add' ? undefined : (step.old_text ?? '').trim(),
      writes: step.action === 'remove' ? undefined : (step.content ?? '').trim(),
    }));
    return { path: payload.target === 'user' ? 'USER.md' : 'MEMORY.md', steps };
  });
  return { limits, waiting, problems };
}
