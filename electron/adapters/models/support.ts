import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** Why ONNX Runtime cannot run here, found without loading it. */
export function runtimeProblem(): string | undefined {
  const { platform, arch } = process;
  try {
    const manifest = createRequire(import.meta.url).resolve('onnxruntime-node/package.json');
    const binaries = path.join(path.dirname(manifest), 'bin');
    if (fs.readdirSync(binaries).some((api) => fs.existsSync(path.join(binaries, api, platform, arch))))
      return undefined;
    return `ONNX Runtime, which runs the models, has no build for ${platform} on ${arch}.`;
  } catch {
    return 'The optional package onnxruntime-node, which runs the models, is missing. Install Winnow again with ONNXRUNTIME_NODE_INSTALL=skip set, which spares it a download that often fails.';
  }
}
