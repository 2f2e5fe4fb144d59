// One world on a host, with a clock that stands still until a test moves it.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { bot, init } from 'fateloom';
import { WebSocket } from 'ws';

import { ADMIN } from '../../tools/hosts.js';

await init();

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
export const SOURCE = readFileSync(join(import.meta.dirname, 'camp.toml'), 'utf8');
export const PACK = { files: { 'pack.toml': SOURCE } };
export const MINE = { activity_type: 'gather', activity_ref_id: 'mine' };
export const TREK = { activity_type: 'trek', activity_ref_id: 'trek' };
export const [SESSION, RESULT, ACTION] = ['minigame/session', 'minigame/result', 'activities'].map(
  (path) => `POST /api/${path}`,
);

/** What a bot does in a session's game. */
export function trace({ token, type: game, seed, skill_band: band, mage }, skill = 1) {
  return { token, ...bot({ game, seed, band, mage }, skill) };
}

export class Camp {
  id = randomUUID();
  now = 1_800_000_000 * SECOND;
  admin = this.as(ADMIN);

  constructor(host) {
    this.host = host;
  }

  /** A new world, with the characters `ada` and `bo`. */
  static async found(host, set = {}, seed = 'camp') {
    const camp = new Camp(host);
    await camp.admin.ok('PUT ', { pack: PACK, set, seed });
    camp.ada = await camp.join('ada');
    camp.bo = await camp.join('bo');
    return camp;
  }

  async join(id, more = {}) {
    return this.as((await this.admin.ok('POST /api/characters', { id, ...more })).token);
  }

  as(token) {
    return new Caller(this, token);
  }

  /** Moves the clock, and has the host notice. */
  pass(milliseconds) {
    this.now += milliseconds;
    return this.admin.get('');
  }

  async query(name, given) {
    return (await this.admin.ok(`POST /api/queries/${name}`, { arguments: given })).answer;
  }

  /** Read by the admin, so that it brings nobody online. */
  async held(id, item) {
    const { inventory } = await this.admin.get(`/api/characters/${id}`);
    return item === 'money' ? inventory.money : (inventory.items.find((it) => it.item === item)?.count ?? 0);
  }
}

class Caller {
  constructor(camp, token) {
    Object.assign(this, { camp, token });
  }

  url(path) {
    return `${this.camp.host.url}/worlds/${this.camp.id}${path}`;
  }

  /** `line` is a method and a path. A body of text or bytes goes as it is. */
  async send(line, given, headers = {}) {
    const [method, path] = line.split(' ');
    const body = typeof given === 'string' || given instanceof Uint8Array ? given : JSON.stringify(given);
    if (this.token) headers = { Authorization: `Bearer ${this.token}`, ...headers };
    const response = await fetch(this.url(path), {
      method,
      body,
      // workerd drops an idle connection after five seconds, which a busy machine can make a race.
      headers: { Connection: 'close', 'Fateloom-Now': this.camp.now, ...headers },
    });
    const isJson = response.headers.get('Content-Type') === 'application/json';
    const reply = isJson ? await response.json() : new Uint8Array(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, reply };
  }

  async ok(...request) {
    const { status, reply } = await this.send(...request);
    assert.ok(status < 300, `${request[0]}: ${status} ${JSON.stringify(reply)}`);
    return reply;
  }

  get(path) {
    return this.ok(`GET ${path}`);
  }

  /** `expected` is a status and a name, as in "409 token_used". */
  async refused(expected, ...request) {
    const { status, reply } = await this.send(...request);
    assert.equal(`${status} ${reply.error}`, expected, `${request[0]}: ${JSON.stringify(reply)}`);
    return reply;
  }

  command(command) {
    return this.ok('POST /api/commands', command);
  }

  /** Plays for 40 seconds, and gives the request that would spend the result. */
  async earn(choice, skill = 1) {
    const session = await this.ok(SESSION, choice);
    this.camp.now += 40 * SECOND;
    return { ...choice, result_token: (await this.ok(RESULT, trace(session, skill))).result_token };
  }

  async start(choice, skill) {
    return this.ok(ACTION, await this.earn(choice, skill));
  }

  /** Opens a socket as a browser would. */
  async listen(query = '') {
    // Once both sides have said goodbye, workerd can take 10 seconds to hang up.
    const options = { closeTimeout: 1000 };
    const socket = new WebSocket(
      this.url(`/api/events${query}`),
      ['fateloom', `bearer.${this.token}`],
      options,
    );
    const [messages, closed] = [on(socket, 'message'), new Promise((resolve) => socket.on('close', resolve))];
    await once(socket, 'open');
    const [pages, events] = [[], []];
    const until = async (kind) => {
      while (pages.length === 0 || (kind && !events.some((event) => event.kind === kind))) {
        pages.push(JSON.parse((await messages.next()).value[0]));
        events.push(...pages.at(-1).events);
      }
      return events.findLast((event) => event.kind === kind);
    };
    await until();
    return { pages, events, until, closed, say: (text) => socket.send(text), close: () => socket.close() };
  }
}
