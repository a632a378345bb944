import fs from 'node:fs';
import type { z } from 'zod';
import { decode } from '../../engine/documents/encoding';
import { causeOf, codeOf } from '../disk/causes';

/** Neither is set for a file that is not there. */
export interface ConfigFile<T> {
  value?: T;
  /** Why it cannot be read. */
  cause?: string;
}

/** Reads a file of an agent's own settings. */
export function readConfigFile<T>(file: string, parse: (text: string) => unknown, schema: z.ZodType<T>): ConfigFile<T> {
  try {
    // A named pipe would never end.
    if (!fs.statSync(file).isFile()) return { cause: 'it is not a file' };
    const decoded = decode(fs.readFileSync(file));
    if ('cause' in decoded) return decoded;
    const { data, error } = schema.safeParse(decoded.text.trim() ? parse(decoded.text) : {});
    if (!error) return { value: data };
    const key = error.issues[0]?.path.join('.');
    return { cause: `${key ? `its "${key}"` : 'it'} is not of the form that the agent expects` };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return {};
    // A parser goes on to quote the file, which may hold a key.
    return { cause: causeOf(error).replace(/(?::?\n|, (?:\.\.\.)?")[^]*/, '') };
  }
}
