import { readFile } from 'node:fs/promises';
import { protocol } from 'electron';
import { pageHeaders } from '../hosts/page-headers';
import { APP_SCHEME, fileForUrl } from './app-url';
import { RENDERER_FOLDER } from './paths';

/** Gives the window a real origin, which file:// is not. Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing else on the disk. */
export function serveRenderer(): void {
  protocol.handle(APP_SCHEME, async ({ url }) => {
    const file = fileForUrl(url, RENDERER_FOLDER);
    const bytes = file === null ? null : await readFile(file).catch(() => null);
    if (file === null || bytes === null) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(bytes), { headers: pageHeaders(file) });
  });
}
