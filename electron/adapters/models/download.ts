import fs from 'node:fs';
import { WinnowError } from '@shared/errors';
import { causeOfFailedRequest, PROXY_REMEDY } from '../proxy/failure';
import { hasProxy } from '../proxy/variables';
import { sizeOf } from './integrity';

const PARTIAL_CONTENT = 206;

export interface Transfer {
  /** The file to fill. */
  target: string;
  bytes: number;
  signal?: AbortSignal;
  onBytes: (soFar: number) => void;
}

/** Carries on from what the target already holds, and reconnects for as long as that gets any further. */
export async function download(url: string, transfer: Transfer): Promise<void> {
  const held = (): number => sizeOf(transfer.target) ?? 0;
  while (held() < transfer.bytes) {
    const before = held();
    let cause = 'the server sent only a part of it';
    const attempt = new AbortController();
    const signal = AbortSignal.any(transfer.signal ? [attempt.signal, transfer.signal] : [attempt.signal]);
    try {
      await fetchRest(url, before, { ...transfer, signal });
    } catch (error) {
      transfer.signal?.throwIfAborted();
      cause = causeOfFailedRequest(error);
    } finally {
      attempt.abort();
    }
    if (held() <= before) {
      const remedy = 'Install again to resume, set HF_ENDPOINT to a mirror, or install from a folder.';
      throw new WinnowError(
        'failed',
        `${url} could not be downloaded: ${cause}. ${hasProxy() ? `${PROXY_REMEDY} ` : ''}${remedy}`,
      );
    }
  }
}

async function fetchRest(url: string, start: number, transfer: Required<Transfer>): Promise<void> {
  const headers = { 'accept-encoding': 'identity', ...(start > 0 && { range: `bytes=${start}-` }) };
  const get = hasProxy() ? (await import('../proxy/client')).fetchByProxy : fetch;
  const response = await get(url, { headers, signal: transfer.signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  await receive(response.body, response.status === PARTIAL_CONTENT ? start : 0, transfer);
}

/** Writes chunks into the target from `start` on, and stops once there are more bytes than there should be. */
export async function receive(chunks: AsyncIterable<Uint8Array>, start: number, transfer: Transfer): Promise<void> {
  const handle = await fs.promises.open(transfer.target, start > 0 ? 'a' : 'w');
  try {
    let soFar = start;
    for await (const chunk of chunks) {
      transfer.signal?.throwIfAborted();
      await handle.appendFile(chunk);
      soFar += chunk.length;
      if (soFar > transfer.bytes) return;
      transfer.onBytes(soFar);
    }
  } finally {
    await handle.close();
  }
}
