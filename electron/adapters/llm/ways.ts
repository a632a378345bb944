import fs from 'node:fs';
import path from 'node:path';
import {
  type EndpointOffer,
  type LlmProvider,
  type ReaderWays,
  SCHEMA_ARGUMENT,
  SCHEMA_FILE_ARGUMENT,
} from '@shared/llm';
import { expanded, inUserHome, namesIn } from '../agents/folders';
import { OWN } from './keys';

/** A local model's context is small, and it is slow. */
const LOCAL_PACKET_KB = 24;

const SERVICES: { name: string; provider: LlmProvider; model: string }[] = [
  { name: 'Anthropic', provider: 'anthropic', model: 'claude-sonnet-5-6' },
  { name: 'OpenAI', provider: 'openai', model: 'gpt-5.4' },
];

const SERVERS = [
  { name: 'Ollama', port: 11434, program: 'ollama', folder: '.ollama', models: ollamaModels },
  { name: 'LM Studio', port: 1234, program: 'lms', folder: '.lmstudio' },
  // It serves the model that it was started with, under any name.
  { name: 'llama.cpp', port: 8080, program: 'llama-server', models: () => ['llama.cpp'] },
];

const AGENTS = [
  {
    name: 'Claude Code',
    program: 'claude',
    args: [
      ...['-p', '--safe-mode', '--tools', '', '--strict-mcp-config', '--disable-slash-commands'],
      ...['--no-session-persistence', '--output-format', 'json', '--json-schema', SCHEMA_ARGUMENT],
    ],
    note: 'It runs without tools, and saves no session.',
  },
  {
    name: 'Codex',
    program: 'codex',
    args: [
      ...['exec', '--ephemeral', '--ignore-rules', '--skip-git-repo-check', '-s', 'read-only'],
      ...['--output-schema', SCHEMA_FILE_ARGUMENT, '-'],
    ],
    note: 'It can still run commands that read your files: its read-only sandbox is the only guard.',
  },
];

/** What this machine has, going by files and variables. Nothing is run, and no port is tried. */
export function readerWays(): ReaderWays {
  const services = SERVICES.map(({ name, provider, model }): EndpointOffer => {
    const { origin, variable } = OWN[provider];
    const isFound = Boolean(process.env[variable]?.trim());
    const note = isFound ? `The key in ${variable} is used.` : 'It needs an API key, and charges for what is read.';
    return { name, isFound, note, settings: { provider, url: `${origin}/v1`, model } };
  });
  const servers = SERVERS.map(({ name, port, program, folder, models }): EndpointOffer => {
    const isFound = Boolean(programPath(program) ?? (folder && fs.existsSync(inUserHome(folder))));
    const [url, model] = [`http://localhost:${port}/v1`, models?.()[0] ?? ''];
    const note =
      'Start its server with a context of 16,000 tokens or more. A smaller one may cut packets short unseen.';
    return { name, isFound, note, settings: { provider: 'openai', url, model, packetKb: LOCAL_PACKET_KB } };
  });
  return {
    endpoints: [...services, ...servers.filter(({ isFound }) => isFound)],
    commands: AGENTS.flatMap(({ name, program, args, note }) => {
      const found = programPath(program);
      return found ? { name, argv: [found, ...args], note } : [];
    }),
  };
}

function ollamaModels(): string[] {
  const store = expanded(process.env.OLLAMA_MODELS) ?? inUserHome('.ollama', 'models');
  const library = path.join(store, 'manifests', 'registry.ollama.ai', 'library');
  const models = namesIn(library).flatMap((name) => namesIn(path.join(library, name)).map((tag) => `${name}:${tag}`));
  // An embedding model cannot answer, and a cloud one is not on this machine.
  return models.filter((model) => !/embed|cloud$/.test(model));
}

/** An app that is started from the desktop lacks the shell's PATH, so installers' usual folders are tried too. */
function programPath(program: string): string | undefined {
  const usual = [
    inUserHome('.local', 'bin'),
    ...(process.platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : []),
  ];
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...usual];
  // On Windows, anything else takes a shell to run.
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, file))
    .find(isRunnable);
}

function isRunnable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
