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
 * A new `revision` asks again, and keeps the last reply on screen meanwhile.
 */
export function useCall<M extends Method>(method: M, params: Params<M>, revision?: unknown): Loaded<Results[M]> {
  const key = JSON.stringify(params);
  const [reply, setReply] = useState<Loaded<Results[M]> & { key: string }>();
  useEffect(() => {
    let wanted = true;
    call(method, JSON.parse(key) as Params<M>).then(
      (value) => wanted && setReply({ key, value }),
      (error: unknown) => wanted && setReply({ key, error: errorInfo(error).message }),
    );
    return () => {
      wanted = false;
    };
  }, [method, key, revision]);
  return reply?.key === key ? reply : {};
}
