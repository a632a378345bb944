import { errorInfo } from '@shared/errors';

/** Runs one git command in a folder, optionally with standard input, and resolves to what it printed. */
export type Git = (args: string[], input?: string) => Promise<string>;

export interface GitClient {
  git: Git;
  /** The names of the content filters that are configured. None of them runs. */
  filters: Set<string>;
}

/** Settings through which a repository could otherwise make git start a program. */
const RUN_NOTHING = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'commit.gpgSign=false',
  'gc.auto=0',
  'maintenance.auto=false',
  // A partial clone fetches missing objects on demand, through whatever transport the repository names.
  'protocol.allow=never',
];

const FALLBACK_IDENTITY = { 'user.name': 'Winnow', 'user.email': 'winnow@localhost' };

/** simple-git drops every other GIT_ variable, so a stray GIT_DIR cannot send a commit elsewhere. */
const INHERITED_VARIABLES = [
  'GIT_AUTHOR_NAME',
  'GIT_AUTHOR_EMAIL',
  'GIT_COMMITTER_NAME',
  'GIT_COMMITTER_EMAIL',
  'GIT_CONFIG_GLOBAL',
  'GIT_CONFIG_NOSYSTEM',
];

const SILENCE_LIMIT_MS = 60_000;

/** A git that runs no program named by the repository, takes paths literally, and always has an identity. */
export async function openGit(folder: string): Promise<GitClient> {
  const plainGit = await gitWith(folder, RUN_NOTHING);
  const settings = parseSettings(await plainGit(['config', '--list', '-z']));
  const filters = subsections(settings, 'filter');
  const git = await gitWith(folder, [
    ...RUN_NOTHING,
    ...filters.flatMap((name) => ['clean=', 'smudge=', 'process=', 'required=false'].map((s) => `filter.${name}.${s}`)),
    ...subsections(settings, 'hook').map((name) => `hook.${name}.enabled=false`),
    ...subsections(settings, 'protocol').map((name) => `protocol.${name}.allow=never`),
    ...Object.entries(FALLBACK_IDENTITY).flatMap(([key, value]) => (settings.get(key) ? [] : [`${key}=${value}`])),
    // Without this, `git diff` reports a file that was only touched.
    'diff.autoRefreshIndex=true',
  ]);
  return { git, filters: new Set(filters) };
}

async function gitWith(baseDir: string, config: string[]): Promise<Git> {
  const { simpleGit } = await import('simple-git');
  return (args, input) =>
    simpleGit({
      baseDir,
      config,
      allowConfig: config.map((setting) => setting.slice(0, setting.indexOf('='))),
      allowEnvironment: INHERITED_VARIABLES,
      input: () => input,
      // By default simple-git stops reading soon after git exits, which can cut a long listing short.
      completion: { onClose: true, onExit: false },
      timeout: { block: SILENCE_LIMIT_MS },
    }).raw(['--literal-pathspecs', ...args]);
}

function parseSettings(listing: string): Map<string, string> {
  const entries = listing.split('\0').map((entry) => entry.split('\n'));
  return new Map(entries.map(([key = '', ...value]) => [key, value.join('\n')]));
}

/** The names in keys of the form `section.NAME.variable`. */
function subsections(settings: Map<string, string>, section: string): string[] {
  const pattern = new RegExp(`^${section}\\.(.*)\\.[^.]+$`, 's');
  const names = new Set([...settings.keys()].flatMap((key) => pattern.exec(key)?.[1] ?? []));
  // `git -c` splits at the first equals sign, so such a name cannot be overridden.
  const unreachable = [...names].find((name) => name.includes('='));
  if (unreachable) throw new Error(`its ${section} "${unreachable}" cannot be switched off`);
  return [...names];
}

/** Why git failed, in words. */
export function gitCauseOf(error: unknown): string {
  const { message } = errorInfo(error);
  if (message.includes('spawn git ENOENT')) return 'git is not installed';
  const line = /^(?:fatal|error): (.+)$/m.exec(message)?.[1] ?? message.trim().split('\n', 1).join('');
  return line.replace(/\.$/, '');
}
