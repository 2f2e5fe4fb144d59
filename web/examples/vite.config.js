import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    // Phaser is larger than Vite would like.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: ['index.html', 'townsfolk/index.html', 'ink/index.html', 'tile-game/index.html'],
    },
  },
});
