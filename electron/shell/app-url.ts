import path from 'node:path';

export const APP_SCHEME = 'winnow';
export const APP_URL = `${APP_SCHEME}://app/`;

/** Takes a URL as Chromium reports it: already normalised. */
export function isAppUrl(url: string): boolean {
  return url.startsWith(APP_URL);
}

/** The file in `folder` that a URL of the app names, or null when it names anything else. */
export function fileForUrl(url: string, folder: string): string | null {
  if (!isAppUrl(url)) return null;
  const name = decode(new URL(url).pathname);
  if (name === null) return null;
  const file = path.join(folder, name === '/' ? 'index.html' : name);
  return file.startsWith(path.join(folder, path.sep)) ? file : null;
}

function decode(pathname: string): string | null {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return null;
  }
}
