/** Results, by all that they rest on. It may forget any of them at any time. */
export interface Cache {
  /**
   * `basis` names the computation, and then everything that its result depends on. The result is plain JSON, which
   * callers share and so never change.
   */
  get<T>(basis: (string | number)[], compute: () => T): T;
}

export const NO_CACHE: Cache = { get: (_basis, compute) => compute() };
