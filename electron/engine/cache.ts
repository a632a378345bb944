/** The name of a computation, and then everything that its result depends on. */
export type Basis = (string | number)[];

/** Results, by their basis. It may forget any of them at any time. */
export interface Cache {
  /** The result is plain JSON, which callers share and so never change. */
  get<T>(basis: Basis, compute: () => T): T;
}

export const NO_CACHE: Cache = { get: (_basis, compute) => compute() };
