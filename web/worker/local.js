// Runs the built Worker on workerd, on loopback, with data that lasts until it is stopped.

import { Workerd } from '../tools/hosts.js';

const { FATELOOM_ADMIN_KEY, FATELOOM_CORS: cors } = process.env;
if (!FATELOOM_ADMIN_KEY) throw new Error('set FATELOOM_ADMIN_KEY');
const host = await new Workerd({ bare: true, cors, env: { FATELOOM_ADMIN_KEY } }).start();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
console.log(`listening on ${host.url}`);
