import fs from 'node:fs';
import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { WinnowError } from '@shared/errors';
import type { CommandContext } from './context';
import { RENDERER, SAMPLES } from './paths';

interface Flags {
  port?: number;
  sample?: boolean;
}

const EXAMPLES = `
Examples:
  winnow serve ~/agents/pip --port 7466
  ssh -N -L 7466:127.0.0.1:7466 SERVER    # on your own computer; then open the review address`;

export function addServeCommand(program: Command, { terminal, home, api, notify }: CommandContext): void {
  program
    .command('serve')
    .description('review in a browser, and answer agents over REST; listens on 127.0.0.1 only')
    .argument('[roots...]', "the agents' folders; the page opens at the first")
    .option('--port <n>', 'the port, or 0 for any free one (default: 7466 if it is free)', portNumber)
    .option('--sample', 'when no root is given, open a scratch copy of a sample')
    .addHelpText('after', EXAMPLES)
    .action(async (given: string[], { port, sample }: Flags) => {
      const folders = sample && given.length === 0 ? [(await api.openSample({ layout: 'tiered' })).root] : given;
      const roots = new Set<string>();
      for (const folder of folders) roots.add(await api.locateRoot({ root: folder }));
      if (!fs.existsSync(path.join(RENDERER, 'index.html'))) {
        throw new WinnowError('failed', `${RENDERER} holds no page to serve. Run "npm run build", or install again.`);
      }
      const { startServer } = await import('../http/server');
      const environment = { home, notify };
      const server = await startServer({ roots: [...roots], environment, renderer: RENDERER, samples: SAMPLES, port });
      // Remembered roots are the ones that the page offers to switch to.
      await api.rememberRoots({ roots: [...roots] });
      for (const signal of ['SIGINT', 'SIGTERM']) {
        // The watchers of open roots would keep the process alive.
        process.once(signal, () => void server.stop().then(() => process.exit()));
      }
      terminal.out(`review: ${server.reviewUrl}\nagent token: ${server.agentToken}\n`);
    });
}

function portNumber(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}
