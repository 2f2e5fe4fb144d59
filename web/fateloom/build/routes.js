// Writes a method for each of the server's routes, in one class for players and one for the admin.

import { camel, typeOf } from './queries.js';

export function routes(signatures, inputs) {
  const classes = ['Player', 'Admin'].map((who) => {
    const own = signatures.filter((route) => [who, 'Either'].includes(route.who));
    return `
export class ${who}Routes {
  readonly #send: Send;

  /** @internal */
  constructor(send: Send) {
    this.#send = send;
  }
${own.map((route) => method(route, inputs)).join('')}}
`;
  });
  return `import type { RequestOptions, Send } from '../client/route.js';
import type * as input from './input.js';
import type * as view from './view.js';
${classes.join('')}`;
}

function method({ name, about, kind, method, path, takes, gives }, inputs) {
  const named = takes?.$ref && inputs[takes.$ref.split('/').at(-1)];
  const optional = named && !named.required && !named.oneOf ? '?' : '';
  const parameter =
    takes === null ? 'given: Uint8Array, ' : named ? `given${optional}: ${typeOf(takes, 'input')}, ` : '';
  const answer = gives === null ? 'Uint8Array' : gives.$ref ? typeOf(gives, 'view') : 'unknown';
  const route = JSON.stringify({ method, path, kind });
  return `
  /** ${about} */
  ${camel(name)}(${parameter}options?: RequestOptions): Promise<${answer}> {
    return this.#send(${route}, ${parameter ? 'given' : 'undefined'}, options) as Promise<${answer}>;
  }
`;
}
