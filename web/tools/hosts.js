// The two hosts of the service, each on a free port of loopback with its data in a scratch folder.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import workerd from 'workerd';

import { FATELOOM, scratch } from './native.js';

export const ADMIN = 'the-key-of-the-admin';
const WORKER = join(import.meta.dirname, '../worker');

const children = [];
process.prependListener('exit', () => children.forEach((child) => child.kill('SIGKILL')));

class Host {
  folder = scratch();
  /** All that it has logged, since it was first started. */
  log = '';
  #process;

  /** With `testClock`, time is what the `Fateloom-Now` header says. */
  constructor({ testClock = false, cors = '', flags = [], env = {} } = {}) {
    this.options = { testClock, cors, flags, env };
  }

  /** Starts it, or starts it again with the data that it has. */
  async start() {
    const { program, args, announces, port } = this.command();
    const env = { ...process.env, FATELOOM_ADMIN_KEY: ADMIN, ...this.options.env };
    const child = (this.#process = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] }));
    children.push(child);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.log += text));
    const [line] = await Promise.race([
      once(createInterface(child.stdio[announces]), 'line'),
      once(child, 'close'),
    ]);
    if (typeof line !== 'string') throw new Error(`it did not start: ${this.log}`);
    this.url = `http://127.0.0.1:${port(line)}`;
    return this;
  }

  /** Gives its exit code. */
  async stop(signal = 'SIGKILL') {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return this.#process.exitCode;
    const closed = once(this.#process, 'close');
    this.#process.kill(signal);
    return (await closed)[0];
  }
}

export class Native extends Host {
  command() {
    const { testClock, cors, flags } = this.options;
    const args = ['serve', '--listen', '127.0.0.1:0', '--data', this.folder, ...flags];
    if (testClock) args.push('--test-clock');
    if (cors) args.push('--cors', cors);
    return { program: FATELOOM, args, announces: 1, port: (line) => line.split(':').at(-1) };
  }
}

/** What `wrangler deploy` would upload, under `worker/test/strict.js` unless it is to be `bare`. */
export class Workerd extends Host {
  constructor({ bare = false, ...options } = {}) {
    super(options);
    cpSync(join(WORKER, 'dist'), this.folder, { recursive: true });
    cpSync(join(WORKER, 'test/strict.js'), join(this.folder, 'strict.js'));
    mkdirSync(join(this.folder, 'data'));
    const wasm = readdirSync(this.folder).find((file) => file.endsWith('.wasm'));
    const [, date] = readFileSync(join(WORKER, 'wrangler.toml'), 'utf8').match(/compatibility_date = "(.*)"/);
    const scripts = [...(bare ? [] : ['strict.js']), 'index.js'];
    writeFileSync(
      join(this.folder, 'config.capnp'),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [
          (name = "main", worker = .worker),
          (name = "data", disk = (path = "${join(this.folder, 'data')}", writable = true)),
          (name = "internet", network = (allow = [])),
        ],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );
      const worker :Workerd.Worker = (
        modules = [
          ${scripts.map((name) => `(name = "${name}", esModule = embed "${name}"),`).join('')}
          (name = "${wasm}", wasm = embed "${wasm}"),
        ],
        compatibilityDate = "${date}",
        bindings = [
          (name = "WORLDS", durableObjectNamespace = "WorldObject"),
          (name = "FATELOOM_ADMIN_KEY", fromEnvironment = "FATELOOM_ADMIN_KEY"),
          (name = "FATELOOM_CORS", text = "${this.options.cors}"),
          (name = "TEST_CLOCK", json = "${this.options.testClock}"),
        ],
        durableObjectNamespaces = [(className = "WorldObject", uniqueKey = "worlds", enableSql = true)],
        durableObjectStorage = (localDisk = "data"),
      );`,
    );
  }

  command() {
    const args = ['serve', join(this.folder, 'config.capnp'), '--control-fd=3', '--verbose'];
    return { program: workerd.default, args, announces: 3, port: (line) => JSON.parse(line).port };
  }
}

export const HOSTS = [Native, Workerd];
