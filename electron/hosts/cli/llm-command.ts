import { type Command, Option } from 'commander';
import { lineOf } from '@shared/command-line';
import { WinnowError } from '@shared/errors';
import { LLM_PROVIDERS, type LlmSettingsChange, type LlmStatus, TERMS_NOTE } from '@shared/llm';
import { type CommandContext, EXIT, print } from './context';

interface Flags {
  json?: boolean;
}

type SetFlags = Partial<LlmSettingsChange> & Flags & { command?: boolean };

const HELP = `
An endpoint's key is read from WINNOW_LLM_KEY, and never stored.

A command gets each packet on stdin and prints the answer. It runs without a shell, in an empty folder. The argument
{schema} stands for the answer's JSON schema, and {schema-file} for a file that holds it.
${TERMS_NOTE}

Examples:
  winnow llm set --provider openai --url http://localhost:11434/v1 --model qwen3:8b --packet-kb 24
  winnow llm set --command -- my-reader {schema-file}`;

export function addLlmCommand(program: Command, context: CommandContext): void {
  const { api } = context;
  const llm = program
    .command('llm')
    .description('set the endpoint or command that "winnow read" sends memory to; off by default')
    .addHelpText('after', HELP);
  const command = (name: string, description: string): Command =>
    llm.command(name).description(description).option('--json', 'print the result as JSON');
  const show = (status: LlmStatus, { json }: Flags): void => {
    print(context, json, status, () => `${headingOf(status)}${status.disclosure}\n`);
  };

  command('set', 'turn it on for every root')
    .argument('[words...]', 'with --command: the program and its arguments, after --')
    .addOption(new Option('--provider <name>', "the endpoint's protocol").choices(LLM_PROVIDERS))
    .option('--url <url>', "the API's base URL")
    .option('--model <name>', 'as the server names it')
    .addOption(new Option('--command', 'run a program instead').conflicts(['provider', 'url', 'model']))
    .option('--packet-kb <number>', 'the size of a packet; lower it for a small model', Number)
    .option('--max-calls <number>', 'for one reading', Number)
    .option('--timeout-seconds <number>', 'how long it may be silent, for each 10 KB of a packet', Number)
    .addHelpText('after', HELP)
    .action(async (argv: string[], flags: SetFlags) => {
      const saving = flags.command
        ? api.saveReaderCommand({ command: { ...flags, argv } })
        : api.saveLlm({ settings: endpointIn(flags, argv) });
      show(await saving, flags);
    });
  command('off', 'turn it off').action(async (flags: Flags) => {
    show(await api.saveLlm({ settings: null }), flags);
  });
  command('status', 'say what is sent, and where to').action(async (flags: Flags) => {
    show(await api.llmStatus({}), flags);
  });
  command('test', 'try it on two invented lines').action(async ({ json }: Flags) => {
    // A command is in a process group of its own, which the terminal's interrupt does not reach.
    const stop = new AbortController();
    const onInterrupt = (): void => stop.abort();
    process.once('SIGINT', onInterrupt);
    const result = await api
      .testLlm({ locally: { signal: stop.signal } })
      .finally(() => process.off('SIGINT', onInterrupt));
    print(context, json, result, () => `${result.message}\n`);
    if (!result.ok) context.exitCode = EXIT.failed;
  });
}

function endpointIn(flags: SetFlags, words: string[]): LlmSettingsChange {
  if (words.length) throw new WinnowError('usage', `To run "${lineOf(words)}" as the reader, add --command.`);
  const { provider, url, model } = flags;
  if (provider === undefined || url === undefined || model === undefined) {
    throw new WinnowError('usage', 'Give --provider, --url and --model for an endpoint, or --command for a program.');
  }
  return { ...flags, provider, url, model };
}

function headingOf({ settings, command }: LlmStatus): string {
  if (command) return `The reader is a command: ${lineOf(command.argv)}\n${TERMS_NOTE}\n`;
  return settings ? `The LLM is on: ${settings.model} at ${settings.url} (${settings.provider} protocol).\n` : '';
}
