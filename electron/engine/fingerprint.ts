import { hash } from 'node:crypto';

export function hashOf(content: Uint8Array | string): string {
  return hash('sha256', content, 'hex');
}

/** A short id that depends on nothing but its parts. */
export function fingerprint(...parts: string[]): string {
  return hashOf(parts.join('\0')).slice(0, 12);
}
