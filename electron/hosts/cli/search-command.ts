import type { Command } from 'commander';
import type { SearchHit } from '@shared/audit';
import { WinnowError } from '@shared/errors';
import { excerptOf } from '@shared/search';
import { count } from '@shared/wording';
import { chosenRoots, describeNoRoots, ROOTS_HELP } from './chosen-roots';
import { type CommandContext, print } from './context';

const ROOM_AROUND_MATCH = 100;

export function addSearchCommand(program: Command, context: CommandContext): void {
  program
    .command('search')
    .description("find a text in every agent's memory and instruction files")
    .argument('<text>', 'taken literally, in any case; quote several words')
    .argument('[roots...]', ROOTS_HELP)
    .option('--json', 'print the lines as JSON')
    .action(async (text: string, folders: string[], { json }: { json?: boolean }) => {
      if (!text.trim()) throw new WinnowError('usage', 'There is nothing to search for. Give a word.');
      const { roots, lookedIn } = await chosenRoots(context, folders);
      const result = await context.api.searchAgents({ text, locally: { among: roots } });
      for (const problem of result.problems) context.notify(problem);
      print(context, json, result, () =>
        roots.length > 0 ? describeHits(result.hits, text, roots.length) : describeNoRoots(lookedIn),
      );
    });
}

function describeHits(hits: SearchHit[], sought: string, searched: number): string {
  if (hits.length === 0) return `No line holds "${sought}" in ${count(searched, 'agent')}.\n`;
  const lineOf = ({ shownPath, line, text }: SearchHit): string => {
    const { before, match, after } = excerptOf(text, sought, ROOM_AROUND_MATCH);
    return `  ${shownPath}:${line}  ${before}${match}${after}\n`;
  };
  const headingOf = ({ agent, root }: SearchHit): string => `${agent}  (${root})`;
  const sections = [...new Set(hits.map(headingOf))].map((heading) => {
    const lines = hits.filter((hit) => headingOf(hit) === heading).map(lineOf);
    return `${heading}\n${lines.join('')}\n`;
  });
  return `${sections.join('')}${count(hits.length, 'line')} in ${sections.length} of ${count(searched, 'agent')}.\n`;
}
