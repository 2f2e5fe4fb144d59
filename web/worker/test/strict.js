// The Worker, held to those of Cloudflare's limits that a local workerd lets pass. It also has a clock and a disk that
// a test can set. Nothing of this is deployed.

import worker, { WorldObject as Deployed } from './index.js';

export default worker;

const LIMITS = { row: 2_000_000, statement: 100_000, parameters: 100, columns: 100, memory: 128_000_000 };

let latest;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, args) => (latest = new Instance(...args)),
});

function hold(limit, found) {
  if (found > LIMITS[limit]) throw new Error(`over the platform's limit on a ${limit}: ${found}`);
}

export class WorldObject extends Deployed {
  #gauge;
  #hasTestClock;

  constructor(ctx, env) {
    const gauge = { isFull: false, memory: 0, row: 0 };
    const exec = (statement, ...values) => {
      const row = values.reduce((sum, it) => sum + (it?.byteLength ?? new Blob([it]).size), 0);
      gauge.row = Math.max(gauge.row, row);
      hold('row', row);
      hold('statement', statement.length);
      hold('parameters', values.length);
      // Of the several statements that a request writes, this is never the first.
      if (gauge.isFull && statement.startsWith('UPDATE world'))
        throw new Error('database or disk is full: SQLITE_FULL');
      const cursor = ctx.storage.sql.exec(statement, ...values);
      hold('columns', cursor.columnNames.length);
      return cursor;
    };
    const transactionSync = (work) =>
      ctx.storage.transactionSync(() => {
        const done = work();
        gauge.memory = latest.exports.memory.buffer.byteLength;
        hold('memory', gauge.memory);
        return done;
      });
    const storage = { sql: { exec }, transactionSync, setAlarm: (at) => ctx.storage.setAlarm(at) };
    const acceptWebSocket = (...args) => ctx.acceptWebSocket(...args);
    super({ id: ctx.id, storage, acceptWebSocket, getWebSockets: (tag) => ctx.getWebSockets(tag) }, env);
    [this.#gauge, this.#hasTestClock] = [gauge, env.TEST_CLOCK];
  }

  async fetch(request) {
    const { pathname, searchParams } = new URL(request.url);
    if (!pathname.endsWith('/gauge')) return super.fetch(request);
    this.#gauge.isFull = searchParams.has('full');
    if (searchParams.has('alarm')) this.alarm();
    return Response.json(this.#gauge);
  }

  now(request) {
    return this.#hasTestClock ? Number(request?.headers.get('Fateloom-Now') ?? 0) : Date.now();
  }
}
