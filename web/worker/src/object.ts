// One world, as a Durable Object.

import { LIMITS } from './generated/service.js';
import { bearerOf, type Env, isSocket, locate, readBody, respond } from './http.js';
import { Keeper } from './keeper.js';
import { Sockets } from './sockets.js';

const NORMAL_CLOSURE = 1000;
const POLICY_VIOLATION = 1008;

export class WorldObject implements DurableObject {
  readonly #ctx: DurableObjectState;
  readonly #keeper: Keeper;
  readonly #sockets: Sockets;
  /** When the alarm is known to be set for. */
  #alarm = Infinity;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#ctx = ctx;
    this.#keeper = new Keeper(ctx, env.FATELOOM_ADMIN_KEY ?? '');
    this.#sockets = new Sockets(ctx, (asked) => this.#keeper.ask(this.now(), asked));
  }

  async fetch(request: Request): Promise<Response> {
    const [bearer, target] = [bearerOf(request), locate(request)?.target ?? ''];
    const body = await readBody(request, this.#keeper.isAdmin(bearer) ? LIMITS.upload : LIMITS.body);
    // Nothing is awaited from here on, so no other request comes between.
    const key = request.headers.get('Idempotency-Key') ?? undefined;
    const reply = this.#keeper.ask(this.now(request), { method: request.method, target, bearer, key, body });
    const opensSocket = isSocket(request) && reply.status === 200 && /^\/api\/events\/*(\?|$)/.test(target);
    const response = opensSocket ? this.#sockets.accept(request, bearer, reply) : respond(reply);
    this.#followUp();
    return response;
  }

  /** It never throws, since the platform gives up on an alarm that keeps doing so. */
  alarm(): void {
    this.#alarm = Infinity;
    this.#keeper.wake(this.now());
    this.#followUp();
  }

  /** A client has nothing to say. */
  webSocketMessage(socket: WebSocket): void {
    socket.close(POLICY_VIOLATION);
  }

  webSocketClose(socket: WebSocket): void {
    socket.close(NORMAL_CLOSURE);
  }

  /** The time in Unix milliseconds. A test puts its own clock here. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it is there for that clock to read
  protected now(_request?: Request): number {
    return Date.now();
  }

  #followUp(): void {
    this.#sockets.renew();
    for (let news; (news = this.#keeper.takeNews()).length > 0;) {
      for (const character of news) this.#sockets.alert(character);
    }
    // Setting the alarm is a write, and one that comes early is harmless. So it is only ever brought forward.
    const due = Math.min(this.#sockets.due, Date.now() + (this.#keeper.rest() ?? Infinity));
    if (due < this.#alarm) void this.#ctx.storage.setAlarm((this.#alarm = due));
  }
}
