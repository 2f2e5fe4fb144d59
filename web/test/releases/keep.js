// `node keep.js NAME` stores a save and a server's database from this build, with what each is known to hold.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Native } from '../../tools/hosts.js';
import { native } from '../../tools/native.js';
import { Camp, MINE, MINUTE } from '../server/camp.js';
import { heldByCamp, heldBySave } from './held.js';

const folder = join(import.meta.dirname, process.argv[2]);
mkdirSync(folder);

const save = join(folder, 'town.save');
native('run', '--days', 9.8, '--set', 'timeline.enabled=false', '--save', save);

// One activity has settled, one is under way, and one result is still to be spent.
const host = await new Native({ testClock: true }).start();
const camp = await Camp.found(host);
await camp.ada.start(MINE);
await camp.pass(10 * MINUTE);
const running = await camp.ada.start(MINE);
const unspent = await camp.bo.earn(MINE);
const known = {
  save: heldBySave(save),
  camp: await heldByCamp(camp),
  world: { id: camp.id, now: camp.now, ada: camp.ada.token, bo: camp.bo.token, running: running.id, unspent },
};
await host.stop('SIGTERM');
copyFileSync(join(host.folder, 'worlds', `${camp.id}.db`), join(folder, 'camp.db'));
writeFileSync(join(folder, 'known.json'), JSON.stringify(known));
