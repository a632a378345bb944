// Starts engine-process.ts from a code cache, which it makes once the first plan is on screen.
import path from 'node:path';
import { compileBundle, runBundle } from '../adapters/cache/bundle';
import { CACHE_LIMITS, cacheFolderOf, markUsed, readChecked, versionOn, writeChecked } from '../adapters/cache/files';
import { defaultHome } from '../adapters/state/home';
import type { EngineRequest } from './engine-messages';

const bundle = path.join(import.meta.dirname, 'engine-process.cjs');
const file = path.join(
  cacheFolderOf(defaultHome()),
  `engine-${versionOn(`${process.versions.v8} ${process.arch}`)}.code`,
);
const script = compileBundle(bundle, readChecked(file));

function keepCode({ data }: Electron.MessageEvent): void {
  if ((data as Partial<EngineRequest> | null)?.method !== 'watch') return;
  process.parentPort.off('message', keepCode);
  writeChecked(file, script.createCachedData(), CACHE_LIMITS.inAll);
}

runBundle(bundle, script);
if (script.cachedDataRejected === false) markUsed(file);
else process.parentPort.on('message', keepCode);
