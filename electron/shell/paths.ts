import path from 'node:path';

// The shell is bundled into dist/electron/main.cjs, so every built file is found from there.
const DIST = path.dirname(import.meta.dirname);

export const PRELOAD_SCRIPT = path.join(DIST, 'electron/preload.cjs');
export const ENGINE_SCRIPT = path.join(DIST, 'electron/engine-launcher.cjs');
export const INFERENCE_SCRIPT = path.join(DIST, 'electron/inference-process.cjs');
export const ICON = path.join(DIST, 'electron/icon.png');
export const RENDERER_FOLDER = path.join(DIST, 'renderer');
/** An installer keeps the samples outside the archive, where they can be copied like any other folder. */
export const SAMPLES_FOLDER = path.join(DIST.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked'), 'samples');
