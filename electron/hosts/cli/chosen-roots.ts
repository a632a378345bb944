import type { Comparison } from '@shared/across';
import type { RootListing } from '@shared/review';
import { toldApart } from '../../adapters/agents/titles';
import { compareAgents } from '../../services/across/compare';
import { listAgents } from '../../services/roots/agents';
import { layoutOf, listingOf } from '../../services/workspace/detect';
import { type Environment, workspaceAt } from '../../services/workspace/workspace';

export const ROOTS_HELP = "agents' folders; by default all that are found, but not those forgotten in the app";

export function describeNoRoots(lookedIn: string[]): string {
  const places = lookedIn.map((place) => `  ${place}\n`).join('');
  return `No roots were found in:\n${places}A root elsewhere works too: winnow plan FOLDER\n`;
}

/** The roots that were named, or else the listed ones. Halts on a folder that is no root. */
export function chosenRoots(folders: string[], environment: Environment): { roots: RootListing[]; lookedIn: string[] } {
  if (folders.length === 0) {
    const { roots, lookedIn, problems } = listAgents(environment.home);
    for (const problem of problems) environment.notify(problem);
    return { roots, lookedIn };
  }
  const named = new Set(folders.map((folder) => workspaceAt(folder, environment).root));
  const listing = (root: string): RootListing =>
    listingOf(root) ?? { root, name: root, title: root, layout: layoutOf(root).name };
  return { roots: toldApart(Array.from(named, listing)), lookedIn: [] };
}

/** Where the roots disagree, or else the listed agents. It says which could not be compared. */
export async function compare(environment: Environment, among?: RootListing[]): Promise<Comparison> {
  const comparison = await compareAgents(environment, among);
  for (const problem of comparison.problems) environment.notify(problem);
  return comparison;
}
