import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: path.join(import.meta.dirname, 'renderer'),
  base: './',
  plugins: [react()],
  resolve: { alias: { '@shared': path.join(import.meta.dirname, 'shared') } },
  worker: { format: 'es' },
  logLevel: 'warn',
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: 'es2023',
    reportCompressedSize: false,
    // Monaco is one large chunk, loaded lazily and from the local disk.
    chunkSizeWarningLimit: 5000,
  },
});
