// From HTTP to the service's requests and back.

import { LIMITS } from './generated/service.js';

export interface Env {
  WORLDS: DurableObjectNamespace;
  FATELOOM_ADMIN_KEY?: string;
  FATELOOM_CORS?: string;
}

export interface Asked {
  method: string;
  /** What follows `/worlds/{world}`. */
  target: string;
  bearer: string | undefined;
  key?: string | undefined;
  body?: Uint8Array;
  isForSocket?: boolean;
}

export interface Reply {
  status: number;
  body: Uint8Array;
  isFile?: boolean;
  retryAfter?: number | undefined;
}

/** Of a body that is too large, this much more is read and dropped. Otherwise its sender might never see the refusal. */
const OVERFLOW = 4 << 20;

export function locate(request: Request): { world: string; target: string } | undefined {
  const { pathname, search } = new URL(request.url);
  const [, world, rest] = /^\/worlds\/([^/]*)(.*)$/.exec(pathname) ?? [];
  return world === undefined ? undefined : { world, target: `${rest ?? ''}${search}` };
}

export function isWorldId(id: string): boolean {
  return /^[a-z0-9_-]+$/.test(id) && id.length <= LIMITS.name;
}

export function isSocket(request: Request): boolean {
  return request.headers.get('Upgrade')?.toLowerCase() === 'websocket';
}

export function protocols(request: Request): string[] {
  return (request.headers.get('Sec-WebSocket-Protocol') ?? '').split(',').map((it) => it.trim());
}

/** A browser cannot set headers on a socket, so it offers its token as a protocol. */
export function bearerOf(request: Request): string | undefined {
  const offered = isSocket(request) ? protocols(request).find((it) => it.startsWith('bearer.')) : undefined;
  const header = /^bearer (.*)$/i.exec(request.headers.get('Authorization') ?? '');
  return header?.[1]?.trim() ?? offered?.slice('bearer.'.length);
}

/** At most one byte more than `most`, which is enough for the service to refuse it. */
export async function readBody(request: Request, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let seen = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    if (seen <= most) chunks.push(chunk.subarray(0, most + 1 - seen));
    seen += chunk.length;
    if (seen > most + OVERFLOW) break;
  }
  return chunks.length === 1 && chunks[0] ? chunks[0] : new Blob(chunks).bytes();
}

export function refusal(status: number, error: string, message: string): Reply {
  return { status, body: new TextEncoder().encode(JSON.stringify({ error, message })) };
}

export function respond({ status, body, isFile, retryAfter }: Reply): Response {
  const headers = new Headers({
    'Content-Type': isFile ? 'application/octet-stream' : 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  if (retryAfter !== undefined) headers.set('Retry-After', String(retryAfter));
  if (status === 401) headers.set('WWW-Authenticate', 'Bearer');
  return new Response(body, { status, headers });
}
