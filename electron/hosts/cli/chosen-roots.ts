import type { Comparison } from '@shared/across';
import type { RootListing } from '@shared/review';
import type { CommandContext } from './context';

export const ROOTS_HELP = "agents' folders; by default all that are found, but not those forgotten in the app";

export function describeNoRoots(lookedIn: string[]): string {
  const places = lookedIn.map((place) => `  ${place}\n`).join('');
  return `No roots were found in:\n${places}A root elsewhere works too: winnow plan FOLDER\n`;
}

/** The roots that were named, or else the listed ones. Halts on a folder that is no root. */
export async function chosenRoots(
  { api, notify }: CommandContext,
  folders: string[],
): Promise<{ roots: RootListing[]; lookedIn: string[] }> {
  if (folders.length > 0) return { roots: await api.namedRoots({ folders }), lookedIn: [] };
  const { roots, lookedIn, problems } = await api.listRoots({});
  for (const problem of problems) notify(problem);
  return { roots, lookedIn };
}

/** Where the roots disagree, or else the listed agents. It says which could not be compared. */
export async function compare({ api, notify }: CommandContext, among?: RootListing[]): Promise<Comparison> {
  const comparison = await api.compareAgents({ locally: { among } });
  for (const problem of comparison.problems) notify(problem);
  return comparison;
}
