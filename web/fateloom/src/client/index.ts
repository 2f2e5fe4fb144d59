/**
 * A typed client of a Fateloom server. It needs no WebAssembly, and no `init`.
 *
 * Each route is a method. A change that gets no answer is sent again under one idempotency key, so it happens once.
 *
 * @packageDocumentation
 */

import { AdminRoutes, PlayerRoutes } from '../generated/routes.js';
import type { PlayerEvent } from '../generated/view.js';
import { listen, type ListenOptions } from './listening.js';
import { type Connection, sender } from './transport.js';

export type * as input from '../generated/input.js';
export type * as view from '../generated/view.js';
export { ServerError } from './error.js';
export type { RequestOptions } from './route.js';
export type { Connection, ListenOptions };

/** A world, as one character plays it. */
export class Player extends PlayerRoutes {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    super(sender(connection));
    this.#connection = connection;
  }

  /** Hears each of the character's events once and in order, and keeps them online. Returns a function that stops it. */
  listen(listener: (event: PlayerEvent) => void, options: ListenOptions = {}): () => void {
    return listen(this.#connection, () => this.inventory(), listener, options);
  }
}

/** A world, as its admin runs it. The admin key must never reach a browser. */
export class Admin extends AdminRoutes {
  constructor(connection: Connection) {
    super(sender(connection));
  }
}
