import type { Diagnostic, ErrorCode, ErrorReply } from '../generated/view.js';

/** A request that the server refused, or that got no answer. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
  /** The server's name for it. With `unreachable` there was no answer, and it may or may not have been done. */
  readonly code: ErrorCode | 'unreachable';
  /** The HTTP status, or 0. */
  readonly status: number;
  /** The seconds after which it is worth asking again. */
  readonly retryAfter: number | null;
  /** The activity that a result token has already paid for. */
  readonly activity: number | null;
  /** Every mistake in a pack. */
  readonly diagnostics: Diagnostic[];

  /** @internal */
  constructor(status: number, reply: Partial<ErrorReply> & { message: string }, options?: ErrorOptions) {
    super(reply.message, options);
    this.code = reply.error ?? 'unreachable';
    this.status = status;
    this.retryAfter = reply.retry_after ?? null;
    this.activity = reply.activity ?? null;
    this.diagnostics = reply.diagnostics ?? [];
  }
}
