import type { Denial, Diagnostic, Failure, FailureKind } from './generated/view.js';

/** A call that was refused. It has changed nothing, and unless its `kind` is `bug` the world can go on. */
export class FateloomError extends Error {
  override readonly name = 'FateloomError';
  /** What was at fault. */
  readonly kind: FailureKind;
  /** The field at fault, such as `with.traits.bold`. */
  readonly field: string | null;
  /** What would probably put it right. */
  readonly help: string | null;
  /** Why a venture was refused. */
  readonly denial: Denial | null;
  /** Every mistake in a pack, with its file and line. */
  readonly diagnostics: Diagnostic[];

  /** @internal */
  constructor(failure: Partial<Failure> & { message: string }, options?: ErrorOptions) {
    super(failure.message, options);
    this.kind = failure.kind ?? 'mistake';
    this.field = failure.field ?? null;
    this.help = failure.help ?? null;
    this.denial = failure.denial ?? null;
    this.diagnostics = failure.diagnostics ?? [];
  }
}

/** @internal */
export function mistake(message: string, field?: string): FateloomError {
  return new FateloomError({ message: field ? `${field}: ${message}` : message, field });
}
