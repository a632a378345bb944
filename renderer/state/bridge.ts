import type { Bridge, Desktop, Method, Params, Results } from '@shared/api';
import { WinnowError } from '@shared/errors';

declare global {
  interface Window {
    winnow: Bridge;
  }
}

/** Calls the engine, and turns an error that crossed as data back into a thrown one. */
export async function call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]> {
  const reply = await window.winnow.call(method, params);
  if (reply.ok) return reply.value;
  throw new WinnowError(reply.error.code, reply.error.message, reply.error.roots);
}

export function desktop(): Desktop {
  return window.winnow.desktop;
}
