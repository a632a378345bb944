import type { Command } from 'commander';
import { messageOf } from '../../services/agent/bounds';
import { AgentService } from '../../services/agent/service';
import { discoverRoots } from '../../services/roots/discover';
import { type Environment, workspaceAt } from '../../services/workspace/workspace';
import type { CommandContext } from './context';

const EXAMPLES = `
Examples:
  winnow mcp ~/agents/pip
  claude mcp add --scope user winnow -- winnow mcp`;

export function addMcpCommand(program: Command, { environment }: CommandContext): void {
  program
    .command('mcp')
    .description(
      'let an agent read, submit findings, plan, dream and search over MCP (stdio); it can approve and write nothing',
    )
    .argument('[roots...]', "the agents' folders; by default those found on this machine")
    .addHelpText('after', EXAMPLES)
    .action(async (folders: string[]) => {
      const roots = folders.length
        ? folders.map((folder) => workspaceAt(folder, environment).root)
        : found(environment);
      const service = new AgentService(roots, environment);
      const { serveMcp } = await import('../mcp/server');
      await serveMcp((name, input, client) =>
        service.ask(name, input, client).catch((error: unknown) => {
          throw new Error(messageOf(error));
        }),
      );
    });
}

function found(environment: Environment): string[] {
  const { roots, problems } = discoverRoots(environment.home);
  for (const problem of problems) environment.notify(problem);
  if (roots.length === 0) environment.notify('No roots were found on this machine. Name one: winnow mcp FOLDER');
  return roots.map(({ root }) => root);
}
