import { defineConfig } from 'vite';

import { studio } from './online/studio.js';

export default defineConfig({
  base: './',
  plugins: [studio()],
  build: {
    // Phaser is larger than Vite would like.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: [
        'index.html',
        'townsfolk/index.html',
        'ink/index.html',
        'tile-game/index.html',
        'online/index.html',
      ],
    },
  },
});
