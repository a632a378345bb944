import { createCipheriv, createDecipheriv, hash, randomFillSync } from 'node:crypto';

// A result may quote a secret that nobody has recognised. So it is encrypted with a key that is made from its basis,
// which holds the hashes of the files that it comes from, and neither basis nor key is stored.

const CIPHER = 'aes-256-ctr';
const NONCE_BYTES = 16;
const PLAIN = 0;
const ENCRYPTED = 1;

export const NAME_BYTES = 16;

/** What a result is stored under, in Latin-1, and the key that opens it. The name tells nothing of the key. */
export interface Address {
  name: string;
  key: Buffer;
}

export function addressOf(basis: string): Address {
  const digest = hash('sha512', basis, 'buffer');
  return { name: digest.toString('latin1', 0, NAME_BYTES), key: digest.subarray(-32) };
}

export function seal(value: unknown, key: Buffer): Buffer {
  const json = JSON.stringify(value);
  // Most results are empty or mere numbers, and a cipher for each would cost more than they save.
  if (!json.includes('"')) return Buffer.from(String.fromCharCode(PLAIN) + json);
  const head = randomFillSync(Buffer.alloc(1 + NONCE_BYTES, ENCRYPTED), 1);
  return Buffer.concat([head, createCipheriv(CIPHER, key, head.subarray(1)).update(json)]);
}

export function unseal(sealed: Buffer, key: Buffer): unknown {
  if (sealed[0] === PLAIN) return JSON.parse(sealed.toString('latin1', 1));
  const decipher = createDecipheriv(CIPHER, key, sealed.subarray(1, 1 + NONCE_BYTES));
  return JSON.parse(decipher.update(sealed.subarray(1 + NONCE_BYTES)).toString());
}
