import { posix } from 'node:path';
import { escapePattern } from '../text/patterns';
import { nameOf } from '../tree/paths';
import type { Repository } from '../contract/project';
import type { Finder, Mention } from './types';
import { USES_BEFORE } from './wordings';

/** Package managers that can take each other's place, by their lock files. */
const RIVALS: Record<string, string>[] = [
  { 'package-lock.json': 'npm', 'yarn.lock': 'yarn', 'pnpm-lock.yaml': 'pnpm', 'bun.lock': 'bun', 'bun.lockb': 'bun' },
  { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', 'Pipfile.lock': 'pipenv', 'requirements.txt': 'pip' },
];

/** What follows a manager's name when it works on the project, and not on the machine. */
const ON_PROJECT = /^ (?:install|i|ci|add|run|test|start|sync)\b(?![^`\n]* (?:-g|--global)\b)/;
const PIP_ON_PROJECT = /^ install -[re]\b/;

type Change = Omit<Mention, 'start' | 'end'>;

/** By the old manager's name: its lock file has gone, and another's stands in the same folder. */
function replacedManagers(repository: Repository): Map<string, Change> {
  const { tracked, gone } = repository.history;
  const replaced = new Map<string, Change>();
  for (const rivals of RIVALS) {
    const managers = new Map(Object.entries(rivals));
    const locks = tracked.filter((path) => managers.has(nameOf(path)));
    for (const { path, commit } of gone) {
      const old = managers.get(nameOf(path));
      if (!old || replaced.has(old) || locks.some((lock) => managers.get(nameOf(lock)) === old)) continue;
      const lock = locks.find((each) => posix.dirname(each) === posix.dirname(path));
      const successor = lock && managers.get(nameOf(lock));
      if (!successor || repository.isOnDisk(path)) continue;
      replaced.set(old, { thing: `manager ${old}`, commit, successor, fate: `gave way to ${successor}` });
    }
  }
  return replaced;
}

export function managerFinder(repository: Repository): Finder {
  const replaced = replacedManagers(repository);
  return function* ({ raw }) {
    for (const [name, change] of replaced) {
      for (const { index: start } of raw.matchAll(new RegExp(String.raw`(?<![\w./-])${name}(?![\w/-]|\.\w)`, 'gi'))) {
        const end = start + name.length;
        const isChosen = USES_BEFORE.test(raw.slice(Math.max(0, start - 40), start)) && !/^ \w/.test(raw.slice(end));
        if (isChosen || (name === 'pip' ? PIP_ON_PROJECT : ON_PROJECT).test(raw.slice(end)))
          yield { ...change, start, end };
      }
    }
  };
}

export function branchFinder({ branch }: Repository): Finder {
  const patterns = (branch?.formerly ?? []).map((old): [string, RegExp] => {
    const name = escapePattern(old);
    const after = String.raw`(?<=\borigin[/ ]|\b(?:branch|checkout|switch|rebase|merge):? )${name}(?![\w/-])`;
    return [old, new RegExp(String.raw`${after}|(?<=\x60)${name}(?=\x60)|(?<![\w/-])${name}(?= branch\b)`, 'g')];
  });
  return function* ({ raw }) {
    for (const [old, pattern] of patterns) {
      for (const { index: start } of raw.matchAll(pattern)) {
        const fate = `is no longer a branch: the default branch is now ${branch?.name}`;
        yield { thing: `branch ${old}`, start, end: start + old.length, fate, successor: branch?.name };
      }
    }
  };
}
