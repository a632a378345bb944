import type { Method, Params, Results } from '@shared/api';
import { errorInfo } from '@shared/errors';
import { useEffect, useState } from 'react';
import { call } from './bridge';

/** Neither field is set while the first reply is awaited. */
export interface Loaded<T> {
  value?: T;
  error?: string;
}

/**
 * Reads from the engine. A reply is never shown for other parameters than its own.
 * A new `revision` asks again, and keeps the last reply on screen meanwhile, with the revision that it is for.
 * Nothing is asked while it `waits`.
 */
export function useCall<M extends Method, Revision>(
  method: M,
  params: Params<M>,
  revision?: Revision,
  { waits = false } = {},
): Loaded<Results[M]> & { revision?: Revision } {
  const key = JSON.stringify(params);
  const [reply, setReply] = useState<Loaded<Results[M]> & { key: string; revision?: Revision }>();
  useEffect(() => {
    if (waits) return;
    let wanted = true;
    call(method, JSON.parse(key) as Params<M>).then(
      (value) => wanted && setReply({ key, revision, value }),
      (error: unknown) => wanted && setReply({ key, error: errorInfo(error).message }),
    );
    return () => {
      wanted = false;
    };
  }, [method, key, revision, waits]);
  return reply?.key === key ? reply : {};
}
