import { z } from 'zod';

export const root = z.string().min(1);
export const id = z.string().min(1);
/** Secrets are masked unless the person asks to see them. */
export const reveal = z.boolean().optional();

/** One method of the API: a schema that every host checks its parameters against, and the type of its result. */
export interface Call<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  params: Schema;
  /** Never set: it only carries the type. */
  result?: Result;
}

export function takes<Schema extends z.ZodType>(params: Schema): { returns<Result>(): Call<Schema, Result> } {
  return { returns: () => ({ params }) };
}

export type ResultOf<C> = C extends Call<z.ZodType, infer Result> ? Result : never;

/** What implements a group of calls. */
export type Handlers<Calls extends Record<string, Call>> = {
  [M in keyof Calls]: (params: z.infer<Calls[M]['params']>) => Promise<ResultOf<Calls[M]>>;
};
