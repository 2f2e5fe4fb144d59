// Puts the built app, and the command that serves it, into the npm package.

import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';

import { build } from 'esbuild';

const PACKAGE = '../fateloom/dist';
const LICENCES = 'dist/LICENSES.md';

/** Vite lists only what the page imports, and so misses the libraries of the worker and the command. */
function addLicences(folder) {
  const { dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`));
  for (const name of Object.keys(dependencies).filter((name) => !name.includes('fateloom'))) {
    if (readFileSync(LICENCES, 'utf8').includes(`## ${name} `)) continue;
    const library = `../node_modules/${name}`;
    const { version, license } = JSON.parse(readFileSync(`${library}/package.json`));
    const files = readdirSync(library).filter((file) => /^licen[cs]e/i.test(file));
    const text = files.map((file) => readFileSync(`${library}/${file}`, 'utf8')).join('\n');
    appendFileSync(LICENCES, `\n## ${name} - ${version} (${license})\n\n${text}`);
    addLicences(library);
  }
}

addLicences('.');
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
