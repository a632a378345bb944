import { rmSync } from 'node:fs';
import path from 'node:path';
import { app, safeStorage } from 'electron';
import { z } from 'zod';
import type { KeychainStatus } from '@shared/desktop';
import { readState, writeState } from '../adapters/state/private-files';

const keptSchema = z.object({ origin: z.string(), encrypted: z.base64() });
/** Chromium's mark, on Linux, for data encrypted with a password that everyone knows. */
const NO_KEYRING = 'v10';

function file(): string {
  return path.join(app.getPath('userData'), 'llm-key.json');
}

async function isAvailable(): Promise<boolean> {
  // These systems always have one, and asking macOS would put up a prompt.
  if (process.platform !== 'linux') return true;
  if (safeStorage.getSelectedStorageBackend() === 'basic_text') return false;
  const trial = await safeStorage.encryptStringAsync('trial').catch(() => null);
  return trial !== null && !trial.toString('latin1').startsWith(NO_KEYRING);
}

export async function keychainStatus(): Promise<KeychainStatus> {
  return { available: await isAvailable(), origin: readState(file(), keptSchema)?.origin ?? null };
}

export async function keepLlmKey(key: string, url: string): Promise<KeychainStatus> {
  if (!(await isAvailable())) throw new Error('This system has no keychain, so the key was not stored.');
  const encrypted = (await safeStorage.encryptStringAsync(key.trim())).toString('base64');
  writeState(file(), { origin: new URL(url).origin, encrypted });
  return keychainStatus();
}

export function forgetLlmKey(): Promise<KeychainStatus> {
  rmSync(file(), { force: true });
  return keychainStatus();
}

/** A key goes only to the server that it was saved for, whatever the settings have become since. */
export async function llmKeyFor(url: string): Promise<string | undefined> {
  const kept = readState(file(), keptSchema);
  if (kept?.origin !== new URL(url).origin) return undefined;
  return (await safeStorage.decryptStringAsync(Buffer.from(kept.encrypted, 'base64'))).result;
}
