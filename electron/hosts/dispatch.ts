import { z } from 'zod';
import { CALLS, type Method, type Reply, type WinnowApi } from '@shared/api';
import { errorInfo, WinnowError } from '@shared/errors';

/** Checks a call against the contract and makes it. It never rejects: an error is a reply too. */
export async function dispatch(api: WinnowApi, method: string, params: unknown): Promise<Reply<unknown>> {
  try {
    if (!Object.hasOwn(CALLS, method)) throw new WinnowError('usage', `There is no method "${method}".`);
    const parsed = CALLS[method as Method].params.safeParse(params);
    if (!parsed.success)
      throw new WinnowError('usage', `The call to ${method} is malformed: ${z.prettifyError(parsed.error)}`);
    const call = api[method as Method] as (params: unknown) => Promise<unknown>;
    return { ok: true, value: await call(parsed.data) };
  } catch (error) {
    return { ok: false, error: errorInfo(error) };
  }
}
