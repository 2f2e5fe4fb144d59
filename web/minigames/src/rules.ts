// The state machine in WebAssembly, with types.

import init, { Rules as Raw } from './generated/games.js';
import type { Challenge, MinigameInput, MinigameView, Played } from './generated/types.js';

let loading: Promise<unknown> | undefined;

/** Fetches the WebAssembly once. After a failure, the next game tries again. */
export async function loadRules(): Promise<void> {
  const url = new URL('./games.wasm', import.meta.url);
  loading ??= init({ module_or_path: url });
  try {
    await loading;
  } catch (cause) {
    loading = undefined;
    throw new Error(`the minigames' rules could not be loaded from ${url.href}`, { cause });
  }
}

export class Rules {
  private readonly raw: Raw;

  constructor(challenge: Challenge) {
    // From plain JavaScript it may be undefined, which has no JSON.
    this.raw = new Raw(JSON.stringify((challenge as unknown) ?? null));
  }

  input(t: number, input: MinigameInput): void {
    this.raw.input(whole(t), JSON.stringify(input));
  }

  advance(t: number): MinigameView {
    return JSON.parse(this.raw.advance(whole(t))) as MinigameView;
  }

  finish(): Played {
    return JSON.parse(this.raw.finish()) as Played;
  }

  free(): void {
    this.raw.free();
  }
}

/** A negative time would wrap round to the end of the game. */
function whole(t: number): number {
  return Math.max(0, Math.round(t));
}
