// Sending a request, and sending it again where that is safe.

import type { ErrorReply } from '../generated/view.js';
import { ServerError } from './error.js';
import type { RequestOptions, Route, Send } from './route.js';

export interface Connection {
  /** The server, such as `http://127.0.0.1:7373`. */
  url: string | URL;
  /** The world's id. */
  world: string;
  /** A character's token, or the admin key. */
  token: string;
  /** How often a request is sent again if it gets no answer, or the world is busy. Default: 5. */
  retries?: number;
  /** Default: the global one. */
  fetch?: typeof fetch;
}

export function sender(connection: Connection): Send {
  return async (route, given, { signal, key }: RequestOptions = {}) => {
    const [url, init] = prepare(connection, route, given, key);
    const isRepeatable = route.kind === 'Read' || route.kind === 'Change';
    for (let tries = 0; ; tries++) {
      try {
        return await exchange(connection, url, { ...init, signal });
      } catch (error) {
        signal?.throwIfAborted();
        const { status, code } = error as ServerError;
        // A 503 says that nothing was done. After no answer or a failure, nobody knows.
        const mayPass = status === 503 || (isRepeatable && ['unreachable', 'server_error'].includes(code));
        if (!mayPass || tries >= (connection.retries ?? 5)) throw error;
        await pause(tries);
      }
    }
  };
}

/** Longer each time, and uneven, so that clients who lost a server together do not come back together. */
export function pause(tries: number): Promise<void> {
  const milliseconds = Math.min(250 * 2 ** tries, 10_000) * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function address({ url, world }: Connection, path: string): URL {
  return new URL(`${String(url).replace(/\/+$/, '')}/worlds/${segment('world', world)}${path}`);
}

function prepare(
  connection: Connection,
  route: Route,
  given: object | undefined,
  key?: string,
): [URL, RequestInit] {
  const fields = new Map<string, unknown>(given instanceof Uint8Array ? [] : Object.entries(given ?? {}));
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = fields.get(name);
    fields.delete(name);
    return segment(name, value);
  });
  const url = address(connection, path);
  const headers = new Headers({ Authorization: `Bearer ${connection.token}` });
  if (route.kind === 'Change') headers.set('Idempotency-Key', key ?? newKey());

  let body: BodyInit | undefined;
  if (given instanceof Uint8Array) {
    body = given as Uint8Array<ArrayBuffer>;
  } else if (route.method === 'GET') {
    for (const [name, value] of fields) {
      if (typeof value === 'string' || typeof value === 'number') url.searchParams.set(name, String(value));
    }
  } else {
    body = JSON.stringify(Object.fromEntries(fields), refuseLosses);
    headers.set('Content-Type', 'application/json');
  }
  return [url, { method: route.method, headers, body }];
}

async function exchange(connection: Connection, url: URL, init: RequestInit): Promise<unknown> {
  let status = 0;
  let reply: ErrorReply;
  try {
    const response = await (connection.fetch ?? fetch)(url, init);
    status = response.status;
    if (response.ok && response.headers.get('Content-Type') === 'application/octet-stream') {
      return new Uint8Array(await response.arrayBuffer());
    }
    if (response.ok) return await response.json();
    reply = (await response.json()) as ErrorReply;
  } catch (cause) {
    throw new ServerError(status, { message: `no answer from ${url.origin}: ${String(cause)}` }, { cause });
  }
  throw new ServerError(status, reply);
}

/** Dots would be read as a step up the path, however they were encoded. */
function segment(name: string, value: unknown): string {
  if ((typeof value !== 'string' && typeof value !== 'number') || /^\.*$/.test(String(value))) {
    throw new TypeError(`${name}: expected an id, found ${JSON.stringify(value)}`);
  }
  return encodeURIComponent(value);
}

/** JSON would write these as null, which the server reads as left out. */
function refuseLosses(name: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new TypeError(`${name}: expected a number, found ${value}`);
  }
  return value;
}

/** `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
}
