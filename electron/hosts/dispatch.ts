import { z } from 'zod';
import { CALLS, isMethod, type Reply, type WinnowApi } from '@shared/api';
import { errorInfo, WinnowError } from '@shared/errors';

/** Checks a call against the contract and makes it. It never rejects: an error is a reply too. */
export async function dispatch(api: WinnowApi, method: string, params: unknown): Promise<Reply<unknown>> {
  try {
    if (!isMethod(method)) throw new WinnowError('usage', `There is no method "${method}".`);
    const parsed = CALLS[method].params.safeParse(params);
    if (!parsed.success)
      throw new WinnowError('usage', `The call to ${method} is malformed: ${z.prettifyError(parsed.error)}`);
    const call = api[method] as (params: unknown) => Promise<unknown>;
    return { ok: true, value: await call(parsed.data) };
  } catch (error) {
    return { ok: false, error: errorInfo(error) };
  }
}
