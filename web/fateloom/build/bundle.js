// Writes the one ES module, and puts the WebAssembly and the licences beside it.

import { copyFile } from 'node:fs/promises';

import { build } from 'esbuild';

await build({
  entryPoints: ['src/index.ts'],
  outfile: 'dist/fateloom.js',
  bundle: true,
  format: 'esm',
  target: 'es2022',
});
await copyFile('src/generated/engine_bg.wasm', 'dist/fateloom.wasm');
for (const licence of ['LICENSE-APACHE', 'LICENSE-MIT'])
  await copyFile(`../../${licence}`, `dist/${licence}`);
