#!/usr/bin/env node
// `npx fateloom workbench [PACK]`

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';

import { init, Pack } from 'fateloom';

import { messageOf } from '../src/common/words.js';
import { Folder } from './folder.js';
import { serve, type Source } from './server.js';

/** A browser keeps stored work by port, so it is the same each time. */
const PORT = 5178;

const USAGE = `usage: fateloom workbench [PACK] [--port N] [--no-open]

Serves the workbench on this machine alone.

  PACK       a pack's folder or file, or a bundled pack [default: town]
  --port N   where to listen; 0 takes any free port [default: ${PORT}]
  --no-open  only prints the address

The other commands, such as \`run\`, are in the native program of the same name.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: String(PORT) },
      'no-open': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [command, pack = 'town', ...rest] = positionals;
  if (command !== 'workbench' || rest.length > 0)
    throw new Error(`expected \`workbench\`, and at most one pack\n\n${USAGE}`);
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535)
    throw new Error(`--port: expected 0 to 65535, found \`${values.port}\``);

  const source = await sourceOf(pack);
  const { name } = source.read();
  const url = await serve(import.meta.dirname, source, port).catch((cause: unknown) => {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(`port ${port} is taken, perhaps by another workbench; stop that, or give --port`, {
      cause,
    });
  });
  console.log(`The workbench for ${name} is at ${url}\nCtrl-C stops it. Your work stays in the browser.`);
  if (process.stdout.isTTY && !values['no-open']) openInBrowser(url);
}

async function sourceOf(pack: string): Promise<Source> {
  await init();
  if (existsSync(pack)) return new Folder(pack);
  // `Pack.from` would take anything else for a pack's text.
  if (!/^[\w./-]+$/.test(pack)) throw new Error(`there is no file or folder \`${pack}\``);
  Pack.from(pack);
  return { read: () => ({ id: pack, name: pack, folder: null }) };
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in a browser.'))
    .unref();
}

await main().catch((error: unknown) => {
  console.error(`error: ${messageOf(error).replace(/^error: /, '')}`);
  process.exitCode = 2;
});
