// A host page whose clock stands still until a test moves it, and which draws a frame only when asked.

import { play } from '../dist/index.js';

const waiting = new Map();
let requests = 0;

window.clock = {
  now: 0,
  /** How long ago each event claims to have happened. */
  lag: 0,
  waiting,
  frame() {
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(this.now);
  },
};
performance.now = () => window.clock.now;
Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.clock.now - window.clock.lag });
window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
window.cancelAnimationFrame = (request) => waiting.delete(request);

/** Mounts a game, and returns once it has drawn itself or failed. `ending` then gives what became of it. */
window.mount = async (challenge, options) => {
  window.clock.frame();
  window.leaving = new AbortController();
  let ended = false;
  window.ending = play(document.querySelector('#table'), challenge, {
    signal: window.leaving.signal,
    ...options,
  })
    .catch((error) => ({ error: error instanceof Error && `${error.name}: ${error.message}` }))
    .finally(() => (ended = true));
  while (!ended && waiting.size === 0) await new Promise((resolve) => setTimeout(resolve, 2));
  window.clock.frame();
};
window.play = play;
