import type { Command } from 'commander';
import { messageOf } from '../../services/agent/bounds';
import { AgentService } from '../../services/agent/service';
import type { CommandContext } from './context';

const EXAMPLES = `
Examples:
  winnow mcp ~/agents/pip
  claude mcp add --scope user winnow -- winnow mcp`;

export function addMcpCommand(program: Command, context: CommandContext): void {
  program
    .command('mcp')
    .description(
      'let an agent read, submit findings, plan, dream and search over MCP (stdio); it can approve and write nothing',
    )
    .argument('[roots...]', "the agents' folders; by default those found on this machine")
    .addHelpText('after', EXAMPLES)
    .action(async (folders: string[]) => {
      const roots = await (folders.length ? context.api.truePaths({ folders }) : found(context));
      const service = new AgentService(roots, { home: context.home, notify: context.notify });
      const { serveMcp } = await import('../mcp/server');
      await serveMcp((name, input, client) =>
        service.ask(name, input, client).catch((error: unknown) => {
          throw new Error(messageOf(error));
        }),
      );
    });
}

async function found({ api, notify }: CommandContext): Promise<string[]> {
  const { roots, problems } = await api.discoverRoots({});
  for (const problem of problems) notify(problem);
  if (roots.length === 0) notify('No roots were found on this machine. Name one: winnow mcp FOLDER');
  return roots.map(({ root }) => root);
}
