import { groupBy, lazy, memoized } from '../collections';
import { nameOf } from '../tree/paths';
import { followed } from './files';
import { keyOf } from './manifests';
import type { Finder, WrittenText } from './types';
import { isInCode, USES_BEFORE } from './wordings';
import type { Declared, Ecosystem, Removal, Repository } from '../contract/project';

type Dropped = Declared & Removal;

/** Each ends with the script's name. */
const RUNNERS: [Ecosystem, RegExp][] = [
  [
    'node',
    /\b(?:(?:npm|pnpm|yarn|bun) run(?:-script)?(?: -s| --silent)?|pnpm|yarn|npm(?= (?:test|start)\b)) (\w(?:[\w:.-]*\w)?)(?![\w:.-]*[\w*<{])/g,
  ],
  ['python', /\b(?:uv|poetry|pdm) run (\w(?:[\w-]*\w)?)(?![\w./-]*\w)/g],
  ['make', /\bmake (\w(?:[\w./-]*\w)?)(?![\w./-]*[\w*<{=])/g],
];

const RUNTIMES: [Ecosystem, RegExp][] = [
  ['node', /\bnode(?:\.?js)? ?(?:>=|≥)? ?v?(\d\d)(?:\.[\dx]+)*\b/gi],
  ['python', /\bpython ?(?:>=|≥)? ?(\d\.\d+)(?:\.\d+)?\b/gi],
  ['go', /\bGo(?:lang)? ?(\d\.\d+)(?:\.\d+)?\b/g],
  ['rust', /\b(?:rustc?|MSRV):? (\d\.\d+)(?:\.\d+)?\b/gi],
];

const PACKAGE = /(?<![\w@./-])@?[a-z][\w./-]*\w/gi;

/** What no manifest declares any more, by its key. */
const droppedFrom = memoized(({ history, declared, unreadable }: Repository): Map<string, Dropped> => {
  const present = new Set(declared.map(keyOf));
  const lost = history.dropped.filter((each) => !present.has(keyOf(each)) && !unreadable.includes(each.manifest));
  return new Map(lost.map((each) => [keyOf(each), each]));
});

export function scriptFinder(repository: Repository): Finder {
  const dropped = droppedFrom(repository);
  const present = new Set(repository.declared.map(keyOf));
  return function* (wording) {
    for (const [ecosystem, runner] of RUNNERS) {
      const key = (name: string): string => keyOf({ kind: 'script', ecosystem, name });
      for (const { 0: command, 1: name = '', index: start } of wording.raw.matchAll(runner)) {
        const script = dropped.get(key(name));
        // Without "run", the text may be ordinary prose, or may call a dependency's program instead of a script.
        const isDoubtful =
          !command.includes(' run ') &&
          (!isInCode(wording, start) || present.has(keyOf({ kind: 'dependency', ecosystem, name })));
        if (!script || isDoubtful) continue;
        const { commit, to } = followed(
          script,
          (each) => present.has(key(each)),
          (each) => dropped.get(key(each)),
        );
        const runs = command.slice(0, -name.length).replace(/^npm $/, 'npm run ');
        const fate = to ? `became ${to} in ${script.manifest}` : `was removed from ${script.manifest}`;
        const repair = to && runs + to;
        yield { thing: key(name), start, end: start + command.length, commit, fate, repair, successor: repair };
      }
    }
  };
}

/** Many packages are named with an everyday word, so the name must stand as a name does. */
function namesPackage(wording: WrittenText, name: string, start: number): boolean {
  const [before, after] = [wording.raw.slice(Math.max(0, start - 40), start), wording.raw.slice(start + name.length)];
  if (isInCode(wording, start))
    return (
      /(?:\b(?:npx|bunx|exec|install|add|import|yarn|pnpm|run) |(?:from |require\()['"])$/.test(before) ||
      (before.endsWith('`') && /^(?:`|@\d| -)/.test(after))
    );
  if (/[@/-]/.test(name)) return true;
  if (/^[A-Z]/.test(name)) return /(?:[\p{Ll}\d][,;]? |[(+] ?)\**$/u.test(before) && !/^ [A-Z]/.test(after);
  return USES_BEFORE.test(before) && /^\s*(?:$|[.,;)])/.test(after);
}

export function dependencyFinder(repository: Repository): Finder {
  const { declared, history, manifests } = repository;
  const ecosystems = new Set(declared.flatMap(({ kind, ecosystem }) => (kind === 'dependency' ? ecosystem : [])));
  // Where no manifest of its kind is left, the list may have moved to one that is not read here.
  const lost = [...droppedFrom(repository).values()].filter(
    ({ kind, ecosystem }) => kind === 'dependency' && ecosystems.has(ecosystem),
  );
  const byName = groupBy(lost, ({ name }) => name);
  const names = lazy(() => [manifests, ...history.tracked].join('\n').toLowerCase());
  /** A package that was copied in, swapped for a relative or made another's feature is still a part of the project. */
  const livesOn = memoized(
    ({ name }: Dropped) => names().includes(name) || names().includes(name.replaceAll('-', '_')),
  );
  return function* (wording) {
    if (byName.size === 0) return;
    for (const { 0: name, index: start } of wording.raw.matchAll(PACKAGE)) {
      const [dependency] = byName.get(name.toLowerCase()) ?? [];
      if (!dependency || !namesPackage(wording, name, start) || livesOn(dependency)) continue;
      const { commit, manifest } = dependency;
      const fate = `is no longer a dependency: it left ${manifest}`;
      yield { thing: keyOf(dependency), start, end: start + name.length, commit, fate };
    }
  };
}

export function runtimeFinder(repository: Repository): Finder {
  const dropped = droppedFrom(repository);
  const runtimes = repository.declared.filter(({ kind }) => kind === 'runtime');
  return function* ({ raw }) {
    for (const [ecosystem, pattern] of RUNTIMES) {
      for (const { 0: words, 1: name = '', index: start } of raw.matchAll(pattern)) {
        const old = dropped.get(keyOf({ kind: 'runtime', ecosystem, name }));
        const present = runtimes.filter((each) => each.ecosystem === ecosystem);
        const now = present.find(({ manifest }) => manifest === old?.manifest) ?? present[0];
        // A floor that was lowered still allows the old version.
        if (!old || !now || now.name.localeCompare(name, 'en', { numeric: true }) < 0) continue;
        const fate = `gave way to ${now.name} in ${nameOf(now.manifest)}`;
        yield { thing: keyOf(old), start, end: start + words.length, commit: old.commit, fate, successor: now.name };
      }
    }
  };
}
