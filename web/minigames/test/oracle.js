// The native engine's word on a challenge.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { native, scratch } from '../../tools/native.js';

const TRACE = join(scratch(), 'trace.json');

function minigame({ game, seed, band, mage }, ...flags) {
  return native('minigame', game, `--seed=${seed}`, `--band=${band}`, ...(mage ? ['--mage'] : []), ...flags);
}

export function botEvents(challenge, skill) {
  return minigame(challenge, '--bot', skill).events;
}

export function replay(challenge, trace) {
  writeFileSync(TRACE, JSON.stringify(trace));
  return minigame(challenge, '--trace', TRACE);
}
