// Makes `dist` from `src`, once the WebAssembly and the schema of its types are in `src/generated`.

import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

import { build } from 'esbuild';

import { declarations } from '../tools/types.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

process.chdir(import.meta.dirname);
const { $defs } = JSON.parse(readFileSync('src/generated/schema.json', 'utf8'));
writeFileSync('src/generated/types.ts', await declarations($defs, '$defs'));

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
const declare = ['--declaration', '--emitDeclarationOnly', '--outDir', 'dist'];
execFileSync(process.execPath, [tsc, ...declare], { stdio: 'inherit' });
