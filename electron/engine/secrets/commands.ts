import { isReference, isScrambled } from './looks';
import type { SecretMatch } from './types';
import { inFull, valueAt } from './values';

const ARGUMENTS = String.raw`(?: [^\s|;&]{1,200}){0,16}? +`;

function flag(programs: string, name: string): string {
  return String.raw`\b(?:${programs})${ARGUMENTS}${name}`;
}

/** Each ends where a password begins that no word names: its place in a command or a call does. */
const BEFORE_PASSWORD = new RegExp(
  [
    flag(String.raw`mysql\w*|mariadb[\w-]*|7za?|(?:un)?rar`, '-p(?! )'),
    String.raw`\bsshpass -p ?`,
    flag(String.raw`mongo\w*|(?:docker|podman|helm registry|az|oc|cf) login`, '-p +'),
    flag(String.raw`sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|ipmitool`, '-P ?'),
    flag('redis-cli|valkey-cli', '(?:-a|AUTH) +'),
    flag(String.raw`ldap[a-z]+|security add-\w+-password`, '-w +'),
    flag('ssh-keygen', '-[NP] +'),
    flag('openssl', '-k +'),
    flag('curl|https?|wget|xh', String.raw`(?:-[uUa] ?|--(?:proxy-user|user|auth)[ =])["']?[^\s:"']{1,64}:(?!//)`),
    String.raw`(?<=^\s{0,12})(?:-u|--user) ["']?[^\s:"']{1,64}:`,
    flag('smbclient|rpcclient', String.raw`-U ?["']?[^\s%]{1,64}%`),
    flag('lftp', String.raw`-u [^\s,]{1,64},`),
    String.raw`\bhtpasswd -\w*b\w* (?:\S{1,200} ){2}|\bwpa_passphrase (?:"[^"]{1,40}"|\S{1,40}) |\bnet use .{1,200}?/user:\S{1,64} `,
    String.raw`\b(?:echo|printf)(?: -n)? (?=\S{4,200} ?\| ?(?:sudo -S|[^|]{0,120}-stdin))`,
    String.raw`\becho ["']?[\w-]{1,32}:(?=\S{4,200} ?\| ?(?:sudo )?chpasswd)`,
    String.raw`\b(?:IDENTIFIED|identified) (?:(?:WITH|with) \w{1,40} )?(?:BY|by) |\bConvertTo-SecureString (?:-String )?`,
    String.raw`(?:\bauth ?= ?|Auth|\.login|Credentials?)\(["'][^"']{1,64}["'], ?(?=["'])`,
    // Lines of .netrc and .pgpass
    String.raw`\bmachine \S{1,200} login \S{1,64} password `,
    String.raw`(?<![^\s\x60])[\w.*-]{1,100}:(?:\d{4,5}|\*):[\w*-]{1,64}:[\w-]{1,64}:`,
  ].join('|'),
  'g',
);
/** One of these is in each of the above, and in few other lines. */
const MAY_BE_COMMAND =
  /(?:^|\s)-[a-zA-Z-]|\| ?(?:sudo|chp)|\(['"]|:\w*[\d*]:|IDENTIFIED|identified|SecureS|wpa_|machine |\/user:| AUTH /;
const COOKIES = /\bcookie"?: ?|(?:--cookie|\bcurl .{0,200}?-b) /i;
const COOKIE = /[\w.-]=(?=[^\s;=]{12})/g;

function cookieValues(line: string): SecretMatch[] {
  const from = line.includes('=') ? line.search(COOKIES) : -1;
  if (from === -1) return [];
  let done = from;
  return [...line.matchAll(COOKIE)].flatMap(({ index }) => {
    const read = index >= done ? valueAt(line, index + 2) : undefined;
    if (!read || !isScrambled(read.text) || isReference(read.text)) return [];
    const { start, end } = inFull(line, index + 2, read);
    done = end;
    return { start, end, label: 'Cookie' };
  });
}

export function commandValues(line: string): SecretMatch[] {
  const found = cookieValues(line);
  if (!MAY_BE_COMMAND.test(line)) return found;
  for (let match = BEFORE_PASSWORD.exec(line); match; match = BEFORE_PASSWORD.exec(line)) {
    const at = match.index + match[0].length;
    const value = valueAt(line, at);
    if (!value || value.text.length < 4 || isReference(value.text)) continue;
    // "Users are identified by email."
    if (match[0].startsWith('identified') && !/["']/.test(line.charAt(at))) continue;
    const { start, end } = inFull(line, at, value);
    found.push({ start, end, label: 'Password in a command' });
    BEFORE_PASSWORD.lastIndex = end;
  }
  return found;
}
