import { parse as parseToml } from 'smol-toml';
import { nameOf } from '../tree/paths';
import type { Declared, Ecosystem } from '../contract/project';

/** `body` is what a script runs, by which it is known under another name. */
type Entry = Pick<Declared, 'kind' | 'name'> & { body?: string };
export type Declaration = Declared & Entry;

/** Manifests in these folders are other people's, or test data. */
const FOREIGN = /(?:^|\/)(?:node_modules|vendor|third[_-]party|_*fixtures?_*|testdata|site-packages)\//;

const FORMATS: [name: RegExp, ecosystem: Ecosystem, read: (text: string) => Entry[]][] = [
  [/^package\.json$/, 'node', packageJson],
  [/^\.(?:nvmrc|node-version)$/, 'node', (text) => runtime(text, 1)],
  [/^pyproject\.toml$/, 'python', pyproject],
  [/^requirements[\w.-]*\.txt$/, 'python', (text) => requirements(text.split('\n'))],
  [/^\.python-version$/, 'python', (text) => runtime(text, 2)],
  [/^Cargo\.toml$/, 'rust', cargo],
  [/^go\.mod$/, 'go', goModule],
  [/^(?:GNUm|[Mm])akefile$|\.mk$/, 'make', makefile],
];

function formatOf(path: string): (typeof FORMATS)[number] | undefined {
  const name = nameOf(path);
  return FORMATS.find(([pattern]) => pattern.test(name));
}

export function isManifest(path: string): boolean {
  return formatOf(path) !== undefined && !FOREIGN.test(path);
}

/** Undefined when the text is not well formed. */
export function declaredIn(manifest: string, text: string): Declaration[] | undefined {
  const [, ecosystem, read] = formatOf(manifest) ?? [];
  try {
    return ecosystem && read?.(text.replace(/^\uFEFF/, '')).map((entry) => ({ ...entry, ecosystem, manifest }));
  } catch {
    return undefined;
  }
}

export function keyOf({ kind, ecosystem, name }: Omit<Declared, 'manifest'>): string {
  return `${kind} ${ecosystem} ${name}`;
}

/** What one version of a manifest has and the next lacks. A script was renamed if one new script runs the same. */
export function droppedBetween(before: Declaration[], after: Declaration[]): (Declared & { to?: string })[] {
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  const added = after.filter((each) => !had.has(keyOf(each)));
  return before
    .filter((each) => !has.has(keyOf(each)))
    .map(({ body, ...declared }) => {
      const [heir, rival] = added.filter((each) => body && each.body === body);
      return heir && !rival ? { ...declared, to: heir.name } : declared;
    });
}

function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  const table = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}

function scripts(table: Record<string, unknown>): Entry[] {
  return Object.entries(table).map(([name, body]) => ({ kind: 'script', name, body: JSON.stringify(body) }));
}

function dependencies(names: string[]): Entry[] {
  return names.map((name) => ({ kind: 'dependency', name: name.toLowerCase() }));
}

/** The lowest version that a range allows, to as many parts as people name. */
function runtime(range: unknown, parts: number): Entry[] {
  const version = typeof range === 'string' ? /^[\s>=^~v]*(\d+(?:\.\d+)*)/.exec(range)?.[1] : undefined;
  return version ? [{ kind: 'runtime', name: version.split('.').slice(0, parts).join('.') }] : [];
}

function packageJson(text: string): Entry[] {
  const data: unknown = JSON.parse(text);
  const groups = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
  return [
    ...scripts(tableAt(data, 'scripts')),
    ...dependencies(groups.flatMap((group) => Object.keys(tableAt(data, group)))),
    ...runtime(tableAt(data, 'engines').node, 1),
  ];
}

function requirements(lines: unknown[]): Entry[] {
  const nameIn = (line: string): string[] => /^\s*([a-z][\w.-]*)\s*(?:$|[[<>=!~;@#(])/i.exec(line)?.slice(1) ?? [];
  const names = lines.flatMap((line) => (typeof line === 'string' ? nameIn(line) : []));
  return dependencies(names.map((name) => name.replaceAll('_', '-')));
}

function pyproject(text: string): Entry[] {
  const data = parseToml(text);
  const [project, poetry] = [tableAt(data, 'project'), tableAt(data, 'tool', 'poetry')];
  const { python, ...poetryMain } = tableAt(poetry, 'dependencies');
  const poetryGroups = Object.values(tableAt(poetry, 'group')).map((group) => tableAt(group, 'dependencies'));
  const lists = [
    project.dependencies,
    tableAt(data, 'tool', 'uv')['dev-dependencies'],
    ...Object.values(tableAt(project, 'optional-dependencies')),
    ...Object.values(tableAt(data, 'dependency-groups')),
    ...[poetryMain, tableAt(poetry, 'dev-dependencies'), ...poetryGroups].map((table) => Object.keys(table)),
  ];
  return [
    ...scripts({ ...tableAt(project, 'scripts'), ...tableAt(poetry, 'scripts') }),
    ...requirements(lists.flat()),
    ...runtime(project['requires-python'] ?? python, 2),
  ];
}

function cargo(text: string): Entry[] {
  const data = parseToml(text);
  const owners = [data, data.workspace, ...Object.values(tableAt(data, 'target'))];
  const groups = ['dependencies', 'dev-dependencies', 'build-dependencies'];
  const { 'rust-version': version } = { ...tableAt(data, 'package'), ...tableAt(data, 'workspace', 'package') };
  return [
    ...dependencies(owners.flatMap((owner) => groups.flatMap((group) => Object.keys(tableAt(owner, group))))),
    ...runtime(version, 2),
  ];
}

function goModule(text: string): Entry[] {
  const modules = Array.from(text.matchAll(/^(?:require)?[ \t]+(\S+) v\d/gm), ([, name = '']) => name);
  return [...dependencies(modules), ...runtime(/^go (\S+)/m.exec(text)?.[1], 2)];
}

function makefile(text: string): Entry[] {
  const rules = text.matchAll(/^(\w[\w./ -]*)::?(?![:=]).*\n?((?:\t.*\n?)*)/gm);
  return Array.from(rules).flatMap(([, names = '', recipe = '']) =>
    names
      .trim()
      .split(/ +/)
      .map((name): Entry => ({ kind: 'script', name, body: recipe.trim() })),
  );
}
