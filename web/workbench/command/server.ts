// Serves the app and one project on loopback.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

import sirv from 'sirv';

import { type Edit, LARGEST_PACK, type Project } from '../src/common/project.js';
import { messageOf } from '../src/common/words.js';

export interface Source {
  read(): Project;
  write?(edits: Edit[]): void;
}

/** Each file comes twice, as it was and as it is, and JSON escapes some of it. */
const LARGEST_WRITE = 4 * LARGEST_PACK;

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'";

/** @param dist The npm package's `dist`. */
export async function serve(dist: string, source: Source, port: number): Promise<string> {
  const [app, engine] = [
    sirv(join(dist, 'workbench'), { dev: true, etag: true }),
    sirv(dist, { dev: true, etag: true }),
  ];
  const server = createServer((request, response) => {
    const { host = '', origin = `http://${host}` } = request.headers;
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('x-content-type-options', 'nosniff');
    // Any site can have a browser call loopback, by its own name too if it points that here.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`) {
      reply(response, 403, { error: 'only the workbench itself may ask this' });
    } else if (request.url === '/project.json') {
      project(source, request).then(
        (answer) => reply(response, 200, answer),
        // Not an error status, which a browser would log as if the page were at fault.
        (error: unknown) => reply(response, 200, { error: messageOf(error) }),
      );
    } else {
      (request.url === '/fateloom.wasm' ? engine : app)(request, response);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function project(source: Source, request: IncomingMessage): Promise<Project> {
  if (request.method === 'PATCH') {
    if (!source.write) throw new Error('a bundled pack cannot be written to');
    if (!(Number(request.headers['content-length']) <= LARGEST_WRITE))
      throw new Error(`edits must state their length, and be at most ${LARGEST_WRITE >> 20} MiB`);
    const edits = await json(request);
    if (!Array.isArray(edits) || !edits.every(isEdit)) throw new Error('expected a list of edits');
    source.write(edits);
  }
  return source.read();
}

function isEdit(value: unknown): value is Edit {
  const { path, was, text } = (value ?? {}) as Record<string, unknown>;
  return typeof path === 'string' && typeof text === 'string' && (was === null || typeof was === 'string');
}

function reply(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}
