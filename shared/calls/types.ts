import { z } from 'zod';

export const root = z.string().min(1);
export const id = z.string().min(1);
/** Secrets are masked unless the person asks to see them. */
export const reveal = z.boolean().optional();

interface Effects {
  /**
   * It changes a root, or stores something that the person would miss, so the app waits for it before it quits. Long
   * work that may be cut off at any point (a scan, a reading, a download) is not marked.
   */
  writes?: true;
  /** Unless it answers null, it leaves the root's review with another plan or other decisions. */
  changesReview?: true;
}

/** One method of the API: a schema that every host checks its parameters against, and the type of its result. */
export interface Call<Params = unknown, Result = unknown> extends Effects {
  params: z.ZodType;
  /** Never set: it only carries the types. */
  types?: { params: Params; result: Result };
}

/** A method for callers in the engine's own process. It has no schema, so no host can take it from a page. */
export interface LocalCall<Params = unknown, Result = unknown> {
  types?: { params: Params; result: Result };
}

/** The type of an empty schema would forbid `locally` too. */
type WithLocal<Params, More> = (Params extends Record<string, never> ? unknown : Params) & { locally?: More };

interface Declaration<Params> {
  writes(): Declaration<Params>;
  changesReview(): Declaration<Params>;
  /** Further parameters for callers in the engine's own process. The schema strips them from any other's call. */
  andLocally<More>(): Declaration<WithLocal<Params, More>>;
  returns<Result>(): Call<Params, Result>;
}

function declaration<Params>(call: Call<never, never>): Declaration<Params> {
  return {
    writes: () => declaration({ ...call, writes: true }),
    changesReview: () => declaration({ ...call, changesReview: true }),
    andLocally: () => declaration(call),
    returns: () => call,
  };
}

export function takes<Schema extends z.ZodObject>(params: Schema): Declaration<z.input<Schema>> {
  return declaration({ params });
}

export function takesLocally<Params = Record<string, never>>(): { returns<Result>(): LocalCall<Params, Result> } {
  return { returns: () => ({}) };
}

export type ParamsOf<C extends LocalCall> = NonNullable<C['types']>['params'];
export type ResultOf<C extends LocalCall> = NonNullable<C['types']>['result'];

/** What implements a group of calls. */
export type Handlers<Calls extends Record<string, LocalCall>> = {
  [M in keyof Calls]: (params: ParamsOf<Calls[M]>) => Promise<ResultOf<Calls[M]>>;
};
