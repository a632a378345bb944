import { type Command, Option } from 'commander';
import { LLM_PROVIDERS, type LlmSettingsChange, type LlmStatus } from '@shared/llm';
import { llmSettings, saveLlmSettings } from '../../services/llm';
import { testReader } from '../../services/reader';
import { type CommandContext, EXIT, print } from './context';

interface Flags {
  json?: boolean;
}

const HELP = `
A key is read from WINNOW_LLM_KEY, and never stored.

Example:
  winnow llm set --provider openai --url http://localhost:11434/v1 --model qwen3:8b`;

export function addLlmCommand(program: Command, context: CommandContext): void {
  const { home } = context.environment;
  const llm = program
    .command('llm')
    .description('let an LLM word merges and summaries, and give second opinions; off by default')
    .addHelpText('after', HELP);
  const command = (name: string, description: string): Command =>
    llm.command(name).description(description).option('--json', 'print the result as JSON');
  const show = (status: LlmStatus, { json }: Flags): void => {
    print(context, json, status, () => statusLines(status));
  };

  command('set', 'turn it on for every root')
    .addOption(new Option('--provider <name>', 'the protocol').choices(LLM_PROVIDERS).makeOptionMandatory())
    .requiredOption('--url <url>', "the API's base URL")
    .requiredOption('--model <name>', 'as the server names it')
    .option('--max-calls <number>', 'for one plan', Number)
    .option('--timeout-seconds <number>', 'for one call', Number)
    .addHelpText('after', HELP)
    .action((flags: LlmSettingsChange & Flags) => {
      show(saveLlmSettings(home, flags), flags);
    });
  command('off', 'turn it off').action((flags: Flags) => {
    show(saveLlmSettings(home, null), flags);
  });
  command('status', 'say what is sent, and where to').action((flags: Flags) => {
    show(llmSettings(home), flags);
  });
  command('test', 'try it on two invented lines').action(async ({ json }: Flags) => {
    const result = await testReader(context.environment);
    print(context, json, result, () => `${result.message}\n`);
    if (!result.ok) context.exitCode = EXIT.failed;
  });
}

function statusLines({ settings, disclosure }: LlmStatus): string {
  const heading = settings
    ? `The LLM is on: ${settings.model} at ${settings.url} (${settings.provider} protocol).\n`
    : '';
  return `${heading}${disclosure}\n`;
}
