import path from 'node:path';

// The command line is bundled into dist/cli, wherever that is installed.
export const RENDERER = path.join(import.meta.dirname, '../renderer');
export const SAMPLES = path.join(import.meta.dirname, '../samples');
