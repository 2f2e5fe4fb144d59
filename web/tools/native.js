// The native engine, as the tests' oracle.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const FATELOOM = process.env.FATELOOM ?? join(import.meta.dirname, '../../target/debug/fateloom');

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Runs the command line, and gives its JSON. */
export function native(...args) {
  return JSON.parse(execFileSync(FATELOOM, [...args.map(String), '--json'], { maxBuffer: 1e8 }));
}

/** A folder outside the checkout, which goes when the process ends. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'fateloom-')));
  return folders.at(-1);
}
