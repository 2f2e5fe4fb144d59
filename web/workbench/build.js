// Puts the built app, and the command that serves it, into the npm package.

import { cpSync, rmSync } from 'node:fs';

import { build } from 'esbuild';

const PACKAGE = '../fateloom/dist';

rmSync(`${PACKAGE}/workbench`, { recursive: true, force: true });
cpSync('dist', `${PACKAGE}/workbench`, {
  recursive: true,
  filter: (path) => !path.endsWith('fateloom.wasm'),
});
await build({
  entryPoints: ['command/main.ts'],
  outfile: `${PACKAGE}/command.js`,
  bundle: true,
  platform: 'node',
  format: 'esm',
  alias: { fateloom: './fateloom.js' },
  external: ['./fateloom.js'],
});
