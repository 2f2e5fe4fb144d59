// `node keep.js NAME` stores a save, a server's database and its export from this build, with what each is known to hold.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Native } from '../../tools/hosts.js';
import { native } from '../../tools/native.js';
import { Camp, MINE, MINUTE } from '../server/camp.js';
import { heldByCamp, heldBySave } from './held.js';

const folder = join(import.meta.dirname, process.argv[2]);
mkdirSync(folder);

const save = join(folder, 'town.save');
const { hash } = native(
  'run',
  '--days',
  9.8,
  '--inputs',
  join(import.meta.dirname, 'inputs.jsonl'),
  '--save',
  save,
);

// One activity has settled, one is under way, and one result is still to be spent.
const host = await new Native({ testClock: true }).start();
const camp = await Camp.found(host);
await camp.ada.start(MINE);
await camp.pass(10 * MINUTE);
const running = await camp.ada.start(MINE);
const unspent = await camp.bo.earn(MINE);
const database = await heldByCamp(camp);
const known = {
  hash,
  save: heldBySave(save),
  // Of Ada's traces, which are alike, an export has only that of her best score.
  camp: { database, export: { ...database, traces: database.traces.split(',')[0] } },
  world: { id: camp.id, now: camp.now, ada: camp.ada.token, bo: camp.bo.token, running: running.id, unspent },
};
writeFileSync(join(folder, 'camp.export'), await camp.admin.get('/api/export'));
await host.stop('SIGTERM');
copyFileSync(join(host.folder, 'worlds', `${camp.id}.db`), join(folder, 'camp.db'));
writeFileSync(join(folder, 'known.json'), JSON.stringify(known));
