import { defineConfig } from 'vite';

// The npm package has the engine already, and serves it under this name rather than carrying it twice.
const assetFileNames = ({ names }) =>
  names.includes('fateloom.wasm') ? 'fateloom.wasm' : 'assets/[name]-[hash][extname]';

export default defineConfig({
  base: './',
  worker: { format: 'es', rolldownOptions: { output: { assetFileNames } } },
  build: {
    license: { fileName: 'LICENSES.md' },
    // Phaser is larger than Vite would like.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { assetFileNames } },
  },
});
