import { Command, CommanderError } from 'commander';
import type { WinnowEvent } from '@shared/api';
import { errorInfo } from '@shared/errors';
import { version } from '../../../package.json';
import { createApi } from '../../services/api';
import { addApplyCommands } from './apply-commands';
import { addAuditCommand } from './audit-command';
import { type CommandContext, EXIT } from './context';
import { addExamples } from './examples';
import { addGraphCommand } from './graph-command';
import { addDreamCommand } from './dream-command';
import { addHistoryCommands } from './history-commands';
import { addLlmCommand } from './llm-command';
import { addMcpCommand } from './mcp-command';
import { addModelsCommand } from './models-command';
import { SAMPLES } from './paths';
import { addPlanCommand } from './plan-command';
import { addPurgeCommand } from './purge-command';
import { addReadCommand } from './read-command';
import { addRememberedCommand } from './remembered-command';
import { addRootsCommand } from './roots-command';
import { addSearchCommand } from './search-command';
import { addServeCommand } from './serve-command';
import { addScheduleCommand } from './schedule-command';
import { addKindsCommand } from './kinds-command';
import { addSettingsCommand } from './settings-command';
import { addSettleCommand } from './settle-command';
import { addSkillCommand } from './skill-command';
import { inert, type Terminal } from './terminal';

const COMMANDS = [
  addAuditCommand,
  addSearchCommand,
  addSettleCommand,
  addPlanCommand,
  addReadCommand,
  addDreamCommand,
  addApplyCommands,
  addHistoryCommands,
  addPurgeCommand,
  addGraphCommand,
  addRememberedCommand,
  addRootsCommand,
  addModelsCommand,
  addScheduleCommand,
  addKindsCommand,
  addSettingsCommand,
  addLlmCommand,
  addServeCommand,
  addMcpCommand,
  addSkillCommand,
];

/** Runs one command line, and returns its exit code. */
export async function runCli(args: string[], terminal: Terminal, home: string): Promise<number> {
  const notify = (message: string): void => {
    terminal.err(`${inert(message)}\n`);
  };
  const emit = (event: WinnowEvent): void => {
    if (event.type === 'notice') notify(event.message);
    else context.onEvent?.(event);
  };
  const api = createApi({ home, samples: SAMPLES, emit });
  const context: CommandContext = { terminal, home, api, notify, exitCode: EXIT.done };
  const program = new Command('winnow')
    .description("Review the maintenance of an AI agent's memory. Nothing is written until you approve it.")
    .version(version)
    .showHelpAfterError('Add --help for the options and examples.')
    .configureOutput({ writeOut: terminal.out, writeErr: (text) => terminal.err(inert(text)) })
    .exitOverride();
  for (const add of COMMANDS) add(program, context);
  addExamples(program);

  try {
    await program.parseAsync(args, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    const { code, message } = errorInfo(error);
    notify(message);
    return EXIT[code];
  }
}
