// Makes `dist` from `src`, once the WebAssembly and its types are in `src/generated`.

import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

import { build } from 'esbuild';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

process.chdir(import.meta.dirname);
rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/index.ts'],
  outdir: 'dist',
  bundle: true,
  // The scenes and Phaser are a chunk of their own, which is fetched by the first game.
  splitting: true,
  external: ['phaser'],
  format: 'esm',
  target: 'es2022',
});
copyFileSync('src/generated/games_bg.wasm', 'dist/games.wasm');
for (const licence of ['LICENSE-APACHE', 'LICENSE-MIT']) copyFileSync(`../../${licence}`, `dist/${licence}`);
// The linters check the types.
const declare = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist'];
execFileSync(process.execPath, [tsc, ...declare], { stdio: 'inherit' });
