import { chmodSync, cpSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { inProject } from '../lib/project';
import { writeWarmCodeCache } from './warm-code-cache';

/** One folder of dist/, named after its key in PARTS. */
export interface Part {
  /** Files and folders whose content decides the output. */
  inputs: string[];
  /** `digest` is of those inputs. */
  build(outdir: string, digest: string): Promise<void> | void;
}

/** The LLM clients are as large as all the rest, so they get a file that is read only at the first call. */
const LLM_CLIENTS_ENTRY = { 'llm-clients': 'electron/adapters/llm/clients.ts' };
const llmClientsApart: Plugin = {
  name: 'llm-clients-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/clients$/ }, ({ resolveDir }) =>
      resolveDir === inProject('electron/adapters/llm') ? { path: './llm-clients.cjs', external: true } : undefined,
    );
  },
};

/** Likewise the MCP SDK, which only `winnow mcp` needs. */
const MCP_ENTRY = { 'mcp-server': 'electron/hosts/mcp/server.ts' };
const mcpApart: Plugin = {
  name: 'mcp-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/mcp\/server$/ }, () => ({ path: './mcp-server.cjs', external: true }));
  },
};

/** Likewise the web server, which only `winnow serve` needs. */
const HTTP_ENTRY = { 'http-server': 'electron/hosts/http/server.ts' };
const httpApart: Plugin = {
  name: 'http-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/http\/server$/ }, () => ({ path: './http-server.cjs', external: true }));
  },
};

/** Likewise undici, which is needed only where a proxy is set. */
const PROXY_ENTRY = { 'proxy-client': 'electron/adapters/proxy/client.ts' };
const proxyApart: Plugin = {
  name: 'proxy-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/proxy\/client$/ }, () => ({ path: './proxy-client.cjs', external: true }));
  },
};

/** Zod's messages in dozens of languages are half of its size, and English is loaded by another way. */
const zodInEnglish: Plugin = {
  name: 'zod-in-english',
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: `export { default as en } from './en.js';`,
    }));
  },
};

/** gray-matter is given our own YAML reader, so js-yaml and the engine that evaluates JavaScript are left out. */
const grayMatterAlone: Plugin = {
  name: 'gray-matter-alone',
  setup(bundler) {
    bundler.onLoad({ filter: /gray-matter.lib.engines\.js$/ }, () => ({ contents: '' }));
  },
};

const NODE_BUNDLE = {
  absWorkingDir: inProject(),
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20.20',
  outExtension: { '.js': '.cjs' },
  external: ['electron', 'onnxruntime-node'],
  // Loads what is external with require, which also reaches into an installer's archive.
  supported: { 'dynamic-import': false },
  plugins: [llmClientsApart, mcpApart, httpApart, proxyApart, zodInEnglish, grayMatterAlone],
  // Less to read at every start. Names stay, and lines stay short, for the sake of stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  sourcemap: 'linked',
  logLevel: 'warning',
} satisfies BuildOptions;

/** CommonJS has no import.meta. A sandboxed preload script has no __filename either, so it goes without. */
const IMPORT_META = {
  define: {
    'import.meta.dirname': '__dirname',
    'import.meta.filename': '__filename',
    'import.meta.url': '__importMetaUrl',
  },
  banner: { js: `'use strict';\nconst __importMetaUrl = require('node:url').pathToFileURL(__filename).href;` },
} satisfies BuildOptions;

/** The cache is valid for one build. */
function withDigest(digest: string): BuildOptions {
  return { ...IMPORT_META, define: { ...IMPORT_META.define, SOURCE_DIGEST: JSON.stringify(digest) } };
}

const INFERENCE_ENTRY = { 'inference-process': 'electron/hosts/inference-process.ts' };

/** SQLite reads its WebAssembly from beside itself, and is loaded only where there is a database. */
function copySqlite(outdir: string): void {
  const source = inProject('node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm');
  cpSync(`${source}.js`, path.join(outdir, 'node-sqlite3-wasm.cjs'));
  cpSync(`${source}.wasm`, path.join(outdir, 'node-sqlite3-wasm.wasm'));
}

async function buildCli(outdir: string, digest: string): Promise<void> {
  await build({
    ...NODE_BUNDLE,
    ...withDigest(digest),
    entryPoints: {
      commands: 'electron/hosts/cli/main.ts',
      ...MCP_ENTRY,
      ...HTTP_ENTRY,
      ...INFERENCE_ENTRY,
      ...LLM_CLIENTS_ENTRY,
      ...PROXY_ENTRY,
    },
    outdir,
  });
  copySqlite(outdir);
  await writeWarmCodeCache(path.join(outdir, 'commands.cjs'), { ...NODE_BUNDLE, ...IMPORT_META });
  await build({
    ...NODE_BUNDLE,
    ...IMPORT_META,
    banner: { js: `#!/usr/bin/env node\n${IMPORT_META.banner.js}` },
    entryPoints: { winnow: 'scripts/build/cli-launcher.ts' },
    outdir,
  });
  chmodSync(path.join(outdir, 'winnow.cjs'), 0o755);
}

async function buildElectron(outdir: string, digest: string): Promise<void> {
  const common = { ...NODE_BUNDLE, outdir };
  const entryPoints = {
    main: 'electron/main.ts',
    'engine-launcher': 'electron/hosts/engine-launcher.ts',
    'engine-process': 'electron/hosts/engine-process.ts',
    ...INFERENCE_ENTRY,
    ...LLM_CLIENTS_ENTRY,
    ...PROXY_ENTRY,
  };
  await build({ ...common, entryPoints: ['electron/preload.ts'] });
  await build({ ...common, ...withDigest(digest), entryPoints });
  copySqlite(outdir);
  cpSync(inProject('electron/shell/icon/icon.png'), path.join(outdir, 'icon.png'));
}

async function buildRenderer(outdir: string): Promise<void> {
  const vite = await import('vite');
  await vite.build({ configFile: inProject('vite.config.ts'), build: { outDir: outdir } });
}

function copySamples(outdir: string): void {
  const source = inProject('electron/samples');
  mkdirSync(outdir, { recursive: true });
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    if (entry.isDirectory()) cpSync(path.join(source, entry.name), path.join(outdir, entry.name), { recursive: true });
  }
}

export const PARTS = {
  samples: { inputs: ['electron/samples'], build: copySamples },
  cli: { inputs: ['electron', 'shared'], build: buildCli },
  electron: { inputs: ['electron', 'shared'], build: buildElectron },
  renderer: { inputs: ['renderer', 'shared', 'vite.config.ts'], build: buildRenderer },
} satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;
