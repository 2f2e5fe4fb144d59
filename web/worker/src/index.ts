// The Worker in front: it hands each world's requests to that world's Durable Object.

import { OPENAPI } from './generated/service.js';
import { type Env, isSocket, isWorldId, locate, refusal, respond } from './http.js';

export { WorldObject } from './object.js';

const DOCUMENTS = new Map([
  ['/health', '{"status":"ok"}'],
  ['/openapi.json', OPENAPI],
]);

export default {
  async fetch(request, env) {
    const cors = corsHeaders(request, env);
    if (cors && request.method === 'OPTIONS') return new Response(null, { headers: cors });
    const answer = await route(request, env);
    if (!cors || isSocket(request)) return answer;
    const response = new Response(answer.body, answer);
    for (const [name, value] of Object.entries(cors)) response.headers.set(name, value);
    return response;
  },
} satisfies ExportedHandler<Env>;

async function route(request: Request, env: Env): Promise<Response> {
  const document = DOCUMENTS.get(new URL(request.url).pathname);
  if (document) return new Response(document, { headers: { 'Content-Type': 'application/json' } });
  const world = locate(request)?.world;
  if (world === undefined) {
    return respond(refusal(404, 'not_found', 'there is no such route; /openapi.json lists them'));
  }
  if (!isWorldId(world)) {
    return respond(refusal(400, 'invalid_request', "a world's id has 1 to 64 of a-z, 0-9, `_` and `-`"));
  }
  try {
    return await env.WORLDS.getByName(world).fetch(request);
  } catch (error) {
    // The object was overloaded or reset, perhaps after it had done the work.
    console.error({ world, message: String(error) });
    return respond(refusal(500, 'server_error', 'the server failed, and its log says why'));
  }
}

function corsHeaders(request: Request, env: Env): Record<string, string> | undefined {
  const listed = (env.FATELOOM_CORS ?? '')
    .split(',')
    .map((it) => it.trim().replace(/\/+$/, '').toLowerCase());
  if (!listed.some(Boolean)) return undefined;
  const origin = listed.includes('*') ? '*' : listed.find((it) => it === request.headers.get('Origin'));
  if (!origin) return { Vary: 'Origin' };
  return {
    Vary: 'Origin',
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Methods': 'GET,POST,PUT,PATCH,DELETE',
    'Access-Control-Allow-Headers': 'authorization,content-type,idempotency-key',
    'Access-Control-Expose-Headers': 'retry-after',
    'Access-Control-Max-Age': '7200',
  };
}
