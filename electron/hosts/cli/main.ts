import { codeOf } from '../../adapters/disk/causes';
import { defaultHome } from '../../adapters/state/home';
import { wantsColour } from './colour';
import { runCli } from './run';
import type { Terminal } from './terminal';

// A reader that has seen enough, as `head` has, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}

const terminal: Terminal = {
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
  isInteractive: process.stderr.isTTY,
  showsOutput: process.stdout.isTTY,
  showsColour: wantsColour(process.stdout.isTTY, process.env),
};

void runCli(process.argv.slice(2), terminal, defaultHome()).then((exitCode) => {
  process.exitCode = exitCode;
});
