// Runs `fateloom workbench` on a free port.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const COMMAND = join(import.meta.dirname, '../fateloom/dist/command.js');

export async function workbench(args, program = COMMAND) {
  const child = spawn(process.execPath, [program, 'workbench', ...args, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const [url] = /http:\S+/.exec(printed) ?? [];
  if (!url) throw new Error(`the workbench printed no address: ${printed}`);
  return { url, stop: () => child.kill() };
}
