// The service in WebAssembly, with each call in a transaction.

import create, { type engine } from './generated/engine.js';
import module from './generated/engine_bg.wasm';
import { ObjectHost } from './host.js';
import { type Asked, refusal, type Reply } from './http.js';

/** Opening a world is costly, so after a failure requests get the same answer for this many milliseconds. */
const RESPITE = 1000;
/** After a failure, the world is tried again this soon even if nobody asks. */
const RETRY = 10_000;

const FAILED = refusal(500, 'server_error', 'the server failed, and its log says why');
const STRANGER = refusal(401, 'unauthorized', 'send a valid token as `Authorization: Bearer TOKEN`');
const FULL = refusal(507, 'storage_full', 'storage is full, so nothing was done');

export class Keeper {
  readonly #ctx: DurableObjectState;
  readonly #host: ObjectHost;
  readonly #adminKey: string;
  #service: engine.RawService | undefined;
  #failure: { at: number; reply: Reply } | undefined;

  constructor(ctx: DurableObjectState, adminKey: string) {
    this.#ctx = ctx;
    this.#host = new ObjectHost(ctx);
    this.#adminKey = adminKey;
  }

  /** In constant time, whatever the lengths. */
  isAdmin(bearer: string | undefined): boolean {
    const [key, given] = [this.#adminKey.trim(), bearer ?? ''].map((it) => new TextEncoder().encode(it));
    if (!key?.length || !given) return false;
    return (
      crypto.subtle.timingSafeEqual(key, given.length === key.length ? given : key) &&
      given.length === key.length
    );
  }

  ask(now: number, { method, target, bearer, key, body, isForSocket }: Asked): Reply {
    if (this.#failure && Date.now() < this.#failure.at + RESPITE) return this.#failure.reply;
    let faulted: Reply | undefined;
    try {
      // Anyone can name a world, and that must not cost an instance.
      if (this.#adminKey && !this.#service && !this.isAdmin(bearer) && this.#isEmpty()) return STRANGER;
      return this.#commit((service) => {
        const raw = service.handle(
          now,
          method,
          target,
          bearer,
          key,
          body ?? new Uint8Array(),
          isForSocket ?? false,
        );
        const { status, is_file: isFile, retry_after: retryAfter, fault } = raw;
        const reply = { status, isFile, retryAfter, body: raw.into_body() };
        if (fault === undefined) return reply;
        faulted = reply;
        throw new Error(fault);
      });
    } catch (error) {
      return this.#fail(error, faulted);
    }
  }

  wake(now: number): void {
    try {
      this.#commit((service) => service.wake(now));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The milliseconds until it must be woken, if there is a world. */
  rest(): number | undefined {
    return this.#failure ? RETRY : this.#service?.rest();
  }

  /** The characters whose sockets should look again. */
  takeNews(): string[] {
    return this.#service?.take_news() ?? [];
  }

  #isEmpty(): boolean {
    return this.#host.sql("SELECT 1 FROM sqlite_master WHERE name = 'world'", []).length === 0;
  }

  #open(): engine.RawService {
    if (this.#service) return this.#service;
    const bindings = create();
    bindings.initSync({ module });
    return (this.#service = new bindings.RawService(this.#host, this.#adminKey));
  }

  /** The platform holds every reply and message back until what was written before it is durable. */
  #commit<T>(work: (service: engine.RawService) => T): T {
    const done = this.#ctx.storage.transactionSync(() => work(this.#open()));
    this.#failure = undefined;
    return done;
  }

  /** Memory may now be ahead of storage, or broken by a trap. So the whole instance goes. */
  #fail(error: unknown, given?: Reply): Reply {
    this.#service = undefined;
    const reply = given ?? (String(error).includes('SQLITE_FULL') ? FULL : FAILED);
    if (reply.status >= 500) {
      this.#host.log(true, String(error));
      this.#failure = { at: Date.now(), reply };
    }
    return reply;
  }
}
