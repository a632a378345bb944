import { groupBy, memoized, unique } from '../../collections';
import type { FileClass } from '../../contract/files';
import { valueIn } from '../../documents/records';
import { slugOf } from '../../rules/edits';
import { folderOf, joinPath, stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { isImpressions, isRelationship } from './places';

export interface Person {
  /** Their impressions. */
  path: string;
  name: string;
  /** Their relationship file, which may not exist yet. */
  relationship: string;
  /** A relationship file by their name that could as well be a namesake's. */
  ambiguous?: string;
}

interface Roster {
  people: Person[];
  byRelationship: Map<string, Person>;
}

const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,59}$/u;
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

export function peopleOf(tree: Tree): Person[] {
  return rosterOf(tree).people;
}

/** A person's two files share a scope, so they are compared with each other and with nobody else's. */
export function classify(tree: Tree, path: string): FileClass | null {
  if (isImpressions(path)) return { role: 'store', isStanding: true, store: 'impressions', scope: path };
  if (!isRelationship(path)) return null;
  return {
    role: 'store',
    isStanding: true,
    store: 'relationships',
    scope: rosterOf(tree).byRelationship.get(path)?.path ?? path,
  };
}

const rosterOf = memoized((tree: Tree): Roster => {
  const folders = groupBy(tree.paths().filter(isImpressions), folderOf);
  const people = [...folders].flatMap(([folder, paths]) => peopleIn(tree, folder, paths));
  return { people, byRelationship: new Map(people.map((person) => [person.relationship, person])) };
});

function peopleIn(tree: Tree, folder: string, paths: string[]): Person[] {
  const wanted = joinPath(folderOf(folder), 'relationships');
  const home = tree.find(wanted) ?? wanted;
  const neighbours = tree.paths(home).filter((path) => isRelationship(path) && spelling(stemOf(path)) !== 'readme');
  const bySpelling = groupBy(neighbours, (path) => spelling(stemOf(path)));
  const ids = new Set(paths.map(stemOf));
  const stems = neighbours.map(stemOf);
  const goesById = stems.filter((stem) => ids.has(stem) || /^\d+$/.test(stem)).length * 2 > stems.length;
  const goesBySlug = stems.length > 0 && stems.every((stem) => stem === stem.toLowerCase());

  const named = paths.map((path) => ({ path, id: stemOf(path), names: namesIn(tree, path) }));
  const claimants = groupBy(
    named.flatMap(({ id, names }) => unique([id, ...names].map(spelling))),
    (name) => name,
  );
  const isOwn = (name: string): boolean =>
    !['', 'readme'].includes(spelling(name)) && claimants.get(spelling(name))?.length === 1;
  const fileOf = (name: string): string | undefined => bySpelling.get(spelling(name))?.[0];

  return named.map(({ path, id, names }) => {
    const [name = id] = names;
    const existing = names.filter(isOwn).map(fileOf).find(Boolean) ?? tree.find(`${home}/${id}.md`);
    const stem = goesById || !isOwn(name) ? id : fileName(goesBySlug ? name.toLowerCase() : name);
    const ambiguous = existing ? undefined : names.map(fileOf).find(Boolean);
    return { path, name, relationship: existing ?? `${home}/${stem}.md`, ambiguous };
  });
}

/** People rename themselves, so there may be several. The latest comes first. */
function namesIn(tree: Tree, path: string): string[] {
  const sightings = tree.document(path).statements.flatMap(({ record = {} }) => {
    const [who, when] = [valueIn(record, 'who'), valueIn(record, 'when')];
    return typeof who === 'string' && who.trim() ? { who: who.trim(), when: String(when) } : [];
  });
  return unique(sightings.sort((a, b) => b.when.localeCompare(a.when)).map(({ who }) => who));
}

/** `Ana María`, `ana_maría` and `ana-maría` name one file. */
function spelling(name: string): string {
  return slugOf(name, '');
}

function fileName(name: string): string {
  return PLAIN_NAME.test(name) && !DEVICE_NAME.test(name) ? name : slugOf(name, 'user');
}
