// Puts one game on a page, and takes it away again.

import { listen } from './controls.js';
import type { Challenge, Played } from './generated/types.js';
import { type Options, settle } from './options.js';
import { Panel } from './panel.js';
import { Rules } from './rules.js';
import { sceneFor } from './scenes/index.js';
import { Session } from './session.js';
import { Sound } from './sound.js';
import { stage } from './stage.js';

export async function mount(element: Element, challenge: Challenge, options: Options): Promise<Played> {
  const { signal } = options;
  const settings = settle(options);
  signal?.throwIfAborted();
  if (!(element instanceof Element && element.isConnected)) {
    throw new TypeError('a minigame needs an element that is in the document');
  }
  const rules = new Rules(challenge);

  const mounted = new AbortController();
  try {
    const scene = sceneFor(challenge, settings);
    const panel = new Panel(element, settings, mounted.signal);
    const sound = new Sound(settings.sound, mounted.signal);
    return await new Promise((resolve, reject) => {
      const session = new Session({ rules, scene, panel, sound, resolve });
      // A game that was played to its end is never thrown away.
      const stop = (reason: Error): void => {
        if (session.played) resolve(session.played);
        else reject(reason);
      };
      const step = (now: number): void => {
        if (element.isConnected) session.step(now);
        else stop(new DOMException("the minigame's element left the document", 'AbortError'));
      };
      const abort = (): void => {
        stop(signal?.reason as Error);
      };
      signal?.addEventListener('abort', abort, { signal: mounted.signal });
      listen(panel, session, mounted.signal);
      stage({ canvas: panel.canvas, scene, step, fail: stop }, mounted.signal);
    });
  } finally {
    mounted.abort();
    rules.free();
  }
}
