import { unescape } from 'node:querystring';
import { MASK } from '../../engine/secrets/secrets';
import { causeOf, codeOf } from '../disk/causes';
import { PROXY_VARIABLES, valueOf } from './variables';

export const PROXY_REMEDY = 'A proxy is set: check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.';

/** Why a request failed, in words. Each client on the way wraps the cause in an error that says less. */
export function causeOfFailedRequest(error: unknown): string {
  if (error instanceof Error && error.cause) return causeOfFailedRequest(error.cause);
  const cause = (causeOf(error) || codeOf(error)).replace(/^Proxy [\w ]+\((\d{3})\).*/, 'the proxy answered $1');
  return withoutProxyCredentials(cause).replace(/\.$/, '');
}

/** A proxy's own error page may quote what it was sent. */
export function withoutProxyCredentials(text: string): string {
  const secrets = PROXY_VARIABLES.flatMap((variable) => {
    const [, login = '', password = ''] = /^(?:\w+:\/\/)?([^:]*:(.+))@/.exec(valueOf(variable)) ?? [];
    return [Buffer.from(unescape(login)).toString('base64'), login, unescape(login), password, unescape(password)];
  });
  return secrets.filter(Boolean).reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}
