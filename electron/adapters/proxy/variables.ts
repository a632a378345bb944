export const PROXY_VARIABLES = ['HTTPS_PROXY', 'HTTP_PROXY'] as const;
const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::(?:1|ffff:7f\w\w:\w+)?\])$/;

type Variable = (typeof PROXY_VARIABLES)[number];

export function hasProxy(): boolean {
  return PROXY_VARIABLES.some(valueOf);
}

/** A proxy would take such an address for its own machine, and see what was meant to stay on this one. */
export function isLoopback(url: URL): boolean {
  return LOOPBACK.test(url.hostname);
}

/** The address of the proxy that a variable names, or an empty string. */
export function proxyIn(variable: Variable): string {
  const value = valueOf(variable);
  if (!value) return '';
  const address = value.includes('://') ? value.replace(/^socks5h:/, 'socks5:') : `http://${value}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // After a bare / in a password, the user's name would pass for the host, and so reach a message.
  if (url && /^(?:https?|socks5?):$/.test(url.protocol) && !`${url.pathname}${url.search}${url.hash}`.includes('@'))
    return url.href;
  throw new Error(`${variable} is not an address such as http://name:password@host:8080, with signs percent-encoded`);
}

/** The hosts that are reached without the proxy, as NO_PROXY lists them. */
export function exemptHosts(): string {
  return valueOf('NO_PROXY');
}

/** The lower case comes first, as it does for curl. */
export function valueOf(variable: string): string {
  return [variable.toLowerCase(), variable].map((name) => process.env[name]?.trim()).find(Boolean) ?? '';
}
