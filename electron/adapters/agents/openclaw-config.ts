import fs from 'node:fs';
import path from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { isTimeZone } from '../../engine/documents/dates';
import { decode } from '../../engine/documents/encoding';
import { causeOf, codeOf } from '../disk/causes';

const MOST_NESTED = 10;

/** A key of the wrong type costs only itself. */
const characters = z.number().positive().transform(Math.floor).optional().catch(undefined);
const agentSchema = z
  .object({
    id: z.string().optional().catch(undefined),
    workspace: z.string().optional().catch(undefined),
    bootstrapMaxChars: characters,
    bootstrapTotalMaxChars: characters,
    userTimezone: z.string().refine(isTimeZone).optional().catch(undefined),
  })
  .catch({});
export type Agent = z.infer<typeof agentSchema>;

const configSchema = z.object({
  agent: agentSchema.optional(),
  agents: z
    .object({
      defaults: agentSchema.optional(),
      list: z.array(agentSchema).optional().catch(undefined),
      entries: z.record(z.string(), agentSchema).optional().catch(undefined),
    })
    .optional(),
});
export type Config = z.infer<typeof configSchema>;

type Complain = (file: string, cause: string) => void;

/** An `openclaw.json` with all that it includes. A file that cannot be read costs only what it says. */
export function readConfig(file: string, problems: string[]): Config {
  if (!fs.existsSync(file)) return {};
  const complain: Complain = (faulty, cause) =>
    problems.push(`${faulty} cannot be read (${cause}), so the workspaces that it names are not listed. Mend it.`);
  const parsed = configSchema.safeParse(load(file, [], complain));
  if (!parsed.success) complain(file, 'its "agents" is not what OpenClaw writes');
  return parsed.data ?? {};
}

/** `chain` holds the files that lead to this one. */
function load(file: string, chain: string[], complain: Complain): unknown {
  try {
    if (chain.includes(file)) throw new Error(`it includes itself through ${chain.at(-1)}`);
    if (chain.length > MOST_NESTED) throw new Error(`includes are nested more than ${MOST_NESTED} deep`);
    // A named pipe would never end.
    if (!fs.statSync(file).isFile()) throw new Error('it is not a file');
    const decoded = decode(fs.readFileSync(file));
    return withIncludes(JSON5.parse('text' in decoded ? decoded.text : ''), file, (included) =>
      load(included, [...chain, file], complain),
    );
  } catch (error) {
    const includer = chain.length && codeOf(error) ? `; ${chain.at(-1)} includes it` : '';
    complain(file, causeOf(error) + includer);
    return {};
  }
}

/** `$include` may stand in any object. Its files are merged in order, and the keys beside it come last. */
function withIncludes(value: unknown, file: string, read: (file: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withIncludes(item, file, read));
  if (!isObject(value)) return value;
  const { $include = [], ...rest } = value;
  const own = Object.entries(rest).map(([key, item]) => [key, withIncludes(item, file, read)] as const);
  const included = [$include].flat().map((name) => {
    if (typeof name !== 'string') throw new Error('an "$include" is neither a path nor a list of paths');
    return read(path.resolve(path.dirname(file), name));
  });
  return [...included, ...(own.length ? [Object.fromEntries(own)] : [])].reduce(merged, {});
}

/** Objects merge and lists are joined. Of any other two values, the later stands. */
function merged(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return earlier.concat(later);
  if (!isObject(earlier) || !isObject(later)) return later;
  const changed = Object.entries(later).map(([key, value]) => [key, merged(earlier[key], value)] as const);
  return { ...earlier, ...Object.fromEntries(changed) };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
