// What the generated methods hand to whatever sends them.

export interface RequestOptions {
  /** Gives the request up. The server may have carried it out already. */
  signal?: AbortSignal;
  /** The idempotency key. Default: a new one. With your own, a change can be sent again after a reload. */
  key?: string;
}

export interface Route {
  method: string;
  path: string;
  /** A `Change` takes an idempotency key. An `Issue` or an `Upload` cannot safely be sent twice. */
  kind: 'Read' | 'Change' | 'Issue' | 'Upload';
}

export type Send = (route: Route, given: object | undefined, options?: RequestOptions) => Promise<unknown>;
