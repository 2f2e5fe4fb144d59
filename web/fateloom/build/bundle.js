// Writes the engine's one ES module and the client's, and puts the WebAssembly and the licences beside them.

import { copyFile } from 'node:fs/promises';

import { build } from 'esbuild';

await build({
  entryPoints: { fateloom: 'src/index.ts', client: 'src/client/index.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
});
await copyFile('src/generated/engine_bg.wasm', 'dist/fateloom.wasm');
for (const licence of ['LICENSE-APACHE', 'LICENSE-MIT'])
  await copyFile(`../../${licence}`, `dist/${licence}`);
