import type { Challenge, Played } from './generated/types.js';
import type { Options } from './options.js';
import { loadRules } from './rules.js';

export type { Challenge, Mark, Minigame, Played, TraceEvent } from './generated/types.js';
export type { Options } from './options.js';
export { defaultTexts, type Texts } from './texts.js';

/**
 * Mounts a game in an element, and resolves to its trace and score when the player leaves the result screen.
 * The game fills the element, or is 9:16 in one that has no height. However it ends, it takes itself away.
 *
 * Rejects if the challenge or an option is bad, or if the game is aborted or its element leaves the document
 * before the last move.
 */
export async function play(element: Element, challenge: Challenge, options: Options = {}): Promise<Played> {
  options.signal?.throwIfAborted();
  // Phaser needs a window as it loads, and is large, so it waits until there is a game to play.
  const [{ mount }] = await Promise.all([import('./mount.js'), loadRules()]);
  return mount(element, challenge, options);
}
