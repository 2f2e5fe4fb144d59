// A socket is a loop over `GET /api/events`, woken by news. So it sees just what that route would, keeps its character
// online, and ends when its token does. What it needs is attached to it, so that the object can hibernate.

import { LIMITS } from './generated/service.js';
import { type Asked, protocols, refusal, type Reply, respond } from './http.js';

const PROTOCOL = 'fateloom';
const UNAUTHORIZED = 4401;
/** How soon to ask again after a refusal that will pass, in milliseconds. */
const RETRY = 1000;

interface Page {
  character: string;
  events: unknown[];
  cursor: number;
  more: boolean;
  renew_ms: number;
}

interface Attachment {
  bearer: string | undefined;
  cursor: number;
}

export class Sockets {
  readonly #ctx: DurableObjectState;
  readonly #ask: (asked: Asked) => Reply;
  /** When every socket must ask again. Hibernating forgets it, and then they all ask at once. */
  due = 0;
  /** No more than this many are open. Counting takes a look at each, so it waits until there may be too many. */
  #atMost = Infinity;

  constructor(ctx: DurableObjectState, ask: (asked: Asked) => Reply) {
    this.#ctx = ctx;
    this.#ask = ask;
  }

  /** `first` is the page that the request would have got without the upgrade. */
  accept(request: Request, bearer: string | undefined, first: Reply): Response {
    const page = pageOf(first);
    if (this.#atMost >= LIMITS.sockets) this.#atMost = this.#open().length;
    if (this.#atMost >= LIMITS.sockets || this.#open(page.character).length >= LIMITS.socketsEach) {
      return respond(refusal(409, 'limit_reached', 'there are too many sockets open'));
    }
    const { 0: webSocket, 1: socket } = new WebSocketPair();
    this.#ctx.acceptWebSocket(socket, [page.character]);
    this.#atMost += 1;
    this.#renewWithin(page.renew_ms);
    this.#send(socket, bearer, page);
    const headers = new Headers(
      protocols(request).includes(PROTOCOL) ? { 'Sec-WebSocket-Protocol': PROTOCOL } : {},
    );
    return new Response(null, { status: 101, webSocket, headers });
  }

  alert(character: string): void {
    for (const socket of this.#open(character)) this.#relay(socket);
  }

  /** Has every socket ask, if that is due. */
  renew(): void {
    if (Date.now() < this.due) return;
    this.due = Infinity;
    for (const socket of this.#open()) this.#relay(socket);
  }

  #open(character?: string): WebSocket[] {
    return this.#ctx.getWebSockets(character).filter((socket) => socket.readyState === WebSocket.OPEN);
  }

  #relay(socket: WebSocket): void {
    const { bearer, cursor } = socket.deserializeAttachment() as Attachment;
    const reply = this.#ask({
      method: 'GET',
      target: `/api/events?after=${cursor}`,
      bearer,
      isForSocket: true,
    });
    const page = reply.status === 200 ? pageOf(reply) : undefined;
    if (reply.status === 401) socket.close(UNAUTHORIZED);
    else this.#renewWithin(page?.renew_ms ?? RETRY);
    if (page?.events.length) this.#send(socket, bearer, page);
  }

  #send(socket: WebSocket, bearer: string | undefined, page: Page): void {
    socket.send(JSON.stringify(page));
    socket.serializeAttachment({ bearer, cursor: page.cursor } satisfies Attachment);
    if (page.more) this.#relay(socket);
  }

  #renewWithin(milliseconds: number): void {
    this.due = Math.min(this.due, Date.now() + milliseconds);
  }
}

function pageOf(reply: Reply): Page {
  return JSON.parse(new TextDecoder().decode(reply.body)) as Page;
}
