import { posix } from 'node:path';
import { addTo, groupBy, lazy, memoized, unique } from '../collections';
import { foldersAbove, nameOf } from '../tree/paths';
import type { Finder, Mention, WrittenText } from './types';
import { isInCode } from './wordings';
import type { Commit, ProjectHistory, Removal, Repository } from '../contract/project';

/** A file or folder that is no longer tracked, and where it is now if it is anywhere. */
interface Loss {
  path: string;
  commit: Commit;
  to?: string;
}

/** A run of the characters that paths are made of, with the `[id]` and `(group)` of routers. */
const PATH =
  /(?:[\w\u00c0-\u024f@.+~$/\\-]|\[[\w.]{1,40}\](?=[/.]\w)|(?<=\/)\[[\w.]{1,40}\]|(?<=\/)\([\w.-]{1,40}\)(?=\/))+/g;
const EXTENSION = /\.[a-z]\w{0,11}$/i;
/** What lies in these is often a copy, so its name alone may well mean the original. */
const COPIES = /(?:^|\/)(?:tests?|_*fixtures?_*|testdata|samples?|examples?|assets|static|vendor|third[_-]party)\//i;
const TEST_FILE = /(?:^|[._-])(?:test|spec)s?[._-]|Tests?\./;
/** A commit that says so took files out of git, and left them on its author's disk. */
const UNTRACKS = /\b(?:untrack|stop tracking|gitignore|from (?:git|version control|tracking|the index))/i;
/** A folder has moved when this share of its files went to one place. */
const MOVED_TOGETHER = 2 / 3;

/** A history's files and folders, by their last name. */
const indexOf = memoized(({ tracked, gone }: ProjectHistory) => {
  const present = new Set([...tracked, ...tracked.flatMap(foldersAbove)]);
  const goneBelow = new Map<string, ProjectHistory['gone']>();
  for (const file of gone) for (const folder of foldersAbove(file.path)) addTo(goneBelow, folder, file);
  const goneFiles = new Map(gone.map((file) => [file.path, file]));
  const goneByName = groupBy(unique([...goneFiles.keys(), ...goneBelow.keys()]), nameOf);
  return { present, goneFiles, goneBelow, goneByName, presentByName: lazy(() => groupBy(present, nameOf)) };
});

/** Follows renames to the name that is there now, or to the commit that ended the last one. */
export function followed(
  first: Removal,
  isPresent: (name: string) => boolean,
  departureOf: (name: string) => Removal | undefined,
): Removal {
  const seen = new Set<Removal>();
  let last = first;
  while (last.to !== undefined && !isPresent(last.to)) {
    seen.add(last);
    const next = departureOf(last.to);
    if (!next || seen.has(next)) return { commit: last.commit };
    last = next;
  }
  return { commit: last.commit, to: last.to };
}

/** Undefined for what git now ignores: it is made or kept on each machine, so its absence here proves nothing. */
function lossOf(history: ProjectHistory, path: string): Loss | undefined {
  const { present, goneFiles, goneBelow } = indexOf(history);
  const file = goneFiles.get(path);
  const files = file ? [file] : (goneBelow.get(path) ?? []);
  const [latest] = files;
  if (!latest || files.every(({ isIgnored, commit, to }) => isIgnored ?? (!to && UNTRACKS.test(commit.subject))))
    return undefined;
  const endOf = (departure: Removal): Removal =>
    followed(
      departure,
      (name) => present.has(name),
      (name) => goneFiles.get(name),
    );
  if (file) return { path, ...endOf(file) };

  const last = files.filter(({ commit }) => commit.day === latest.commit.day);
  const homes = groupBy(last, (each) => {
    const [below, { to }] = [each.path.slice(path.length), endOf(each)];
    return to?.endsWith(below) ? to.slice(0, -below.length) : undefined;
  });
  const [to] = [...homes].find(([, moved]) => moved.length >= last.length * MOVED_TOGETHER) ?? [];
  return { path, commit: latest.commit, to };
}

/**
 * Splits a written path into the prefix that leads to the project and the rest. Without a prefix, the rest may be only
 * the end of a path.
 */
function partsOf(written: string, { folders }: Repository, from: string): { lead: string; path: string } | undefined {
  const inFull = folders.map((folder) => `${folder}/`).find((folder) => written.startsWith(folder));
  const lead = inFull ?? /^(?:(?:\.\.\/)+|\.\/|@(?!\/)|\/)?/.exec(written)?.[0] ?? '';
  const path = written.slice(lead.length).replace(/\/$/, '');
  if (lead.startsWith('..') && posix.join(from, lead, path) !== path) return undefined;
  // Without an extension, it is more likely a route or a package.
  if ((lead === '/' || lead === '@') && !EXTENSION.test(path)) return undefined;
  return { lead, path };
}

/** Part of a pattern or an address, such as `*.test.ts`, `icon-{size}.png` or `host:src/a.ts`. */
function isFragment({ raw }: WrittenText, start: number, end: number): boolean {
  const [before, token, after] = [
    raw.slice(Math.max(0, start - 2), start),
    raw.slice(start, end),
    raw.slice(end, end + 2),
  ];
  const isCutShort = !token.endsWith('/') && /^(?:[{<]|\*[.`/])/.test(after);
  return isCutShort || /\w:$|[}>]$/.test(before) || (before.endsWith('*') && /^[./_-]/.test(token));
}

/** Finds the files and folders that were once tracked, and are now neither tracked nor on disk. */
export function fileFinder(repository: Repository, from: string, isMemory: (name: string) => boolean): Finder {
  const { history, rootAt } = repository;
  const { goneByName, goneFiles, presentByName } = indexOf(history);

  function mentionOf(written: string, wording: WrittenText, start: number): Omit<Mention, 'start' | 'end'> | undefined {
    const namesakes = goneByName.get(nameOf(written.replace(/\/$/, '').replace(/^@/, '')));
    const parts = namesakes && partsOf(written, repository, from);
    if (!parts) return undefined;
    const { lead, path } = parts;
    const fits = (full: string): boolean => full === path || full.endsWith(`/${path}`);
    if (presentByName().get(nameOf(path))?.some(fits) || isMemory(path)) return undefined;

    const isWhole = namesakes.includes(path);
    const isCopy = (full: string): boolean => COPIES.test(full.slice(0, -path.length)) && !TEST_FILE.test(nameOf(path));
    // A code block's bare names are mostly a drawing of some tree, which may be another project's.
    const mayBeTail = (!lead || lead === './') && (!wording.isCode || path.includes('/'));
    const candidates = isWhole ? [path] : namesakes.filter((full) => mayBeTail && fits(full));
    if (candidates.some(isCopy)) return undefined;
    const isCode = (): boolean => isInCode(wording, start);
    const [isFile, isOneName] = [candidates.every((each) => goneFiles.has(each)), !path.includes('/')];
    const looksLikePath = isFile
      ? EXTENSION.test(path) || (isCode() && (!isOneName || (isWhole && /^[A-Z.]/.test(path))))
      : isOneName
        ? isWhole && written.endsWith('/')
        : written.endsWith('/') || isCode();
    // A missing file inside the memory root is reported as a dead link, not as a change in the project.
    if (!looksLikePath || candidates.some((each) => each.startsWith(`${rootAt}/`))) return undefined;
    if ([path, ...namesakes.filter(fits)].some((each) => repository.isOnDisk(each))) return undefined;

    const losses = candidates.map((each) => lossOf(history, each));
    const [loss] = losses;
    if (!loss || losses.includes(undefined)) return undefined;
    const { commit, to } = loss;
    const thing = `path ${to ?? loss.path}`;
    if (losses.some((other) => other?.to !== to)) return { thing, commit, fate: 'was moved or deleted' };
    // Git sees no rename where a file was copied in one commit and deleted in another, or was much changed.
    const mayHaveMoved = presentByName().has(nameOf(path));
    if (to === undefined) return { thing, commit, fate: mayHaveMoved ? 'was moved or deleted' : 'was deleted' };
    const head = loss.path.slice(0, -path.length);
    const slash = written.endsWith('/') ? '/' : '';
    const successor = to.startsWith(head) ? to.slice(head.length) : to;
    return { thing, commit, successor, fate: `became ${to}${slash}`, repair: lead + successor + slash };
  }

  return function* (wording) {
    for (const { 0: token, index: start } of wording.raw.matchAll(PATH)) {
      const written = token.replace(/\.+$/, '');
      const end = start + written.length;
      const mention = mentionOf(written.replaceAll('\\', '/'), wording, start);
      if (!mention || isFragment(wording, start, end)) continue;
      const repair = written.includes('\\') ? mention.repair?.replaceAll('/', '\\') : mention.repair;
      yield { ...mention, repair, start, end };
    }
  };
}
