import { FateloomError } from 'fateloom';

/** The answer, or the engine's refusal of the question. A bug is still thrown. */
export function orRefusal<T>(ask: () => T): T | FateloomError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof FateloomError && error.kind !== 'bug') return error;
    throw error;
  }
}

export const isRefused = (ask: () => unknown): boolean => orRefusal(ask) instanceof FateloomError;
