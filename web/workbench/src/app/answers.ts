// Hooks that ask the worker a question, and ask again as things change.

import { useEffect, useEffectEvent, useState } from 'react';

import { messageOf } from '../common/words.js';
import { useStatus } from './engine.js';

export interface Answer<T> {
  /** The last answer, which stays until the next has come. */
  value?: T;
  error?: string;
}

/** A view asks again no sooner than this many times as long as its last answer took, so the world has time to run. */
const REST = 4;

/** Asks whenever `about` changes, once it has stood for `delayMs`. */
export function useAnswer<T>(ask: () => Promise<T>, about: unknown[], delayMs = 0): Answer<T> {
  return useAsking(ask, about, delayMs, null);
}

/** Also asks again as the world changes, at most every `everyMs` while it runs. */
export function useLive<T>(ask: () => Promise<T>, about: unknown[], everyMs = 500): Answer<T> {
  return useAsking(ask, about, 0, everyMs);
}

function useAsking<T>(
  ask: () => Promise<T>,
  about: unknown[],
  delayMs: number,
  everyMs: number | null,
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const askNow = useEffectEvent(ask);
  const subject = JSON.stringify(about);

  useEffect(() => {
    const asking = { isOver: false, isOut: false, isStale: false, restsUntil: 0 };
    let timer = setTimeout(() => void refresh(), delayMs);

    async function refresh(): Promise<void> {
      const began = performance.now();
      Object.assign(asking, { isOut: true, isStale: false });
      const fresh = await askNow().then(
        (value) => ({ value }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (asking.isOver) return;
      setAnswer(fresh);
      Object.assign(asking, {
        isOut: false,
        restsUntil: began + Math.max(everyMs ?? 0, REST * (performance.now() - began)),
      });
      if (asking.isStale) schedule();
    }

    function schedule(): void {
      const { speed, isSkipping } = useStatus.getState();
      asking.isStale = true;
      clearTimeout(timer);
      if (!asking.isOut)
        timer = setTimeout(
          () => void refresh(),
          speed > 0 || isSkipping ? asking.restsUntil - performance.now() : 0,
        );
    }

    const unsubscribe = useStatus.subscribe((now, before) => {
      if (everyMs !== null && now.revision !== before.revision) schedule();
    });
    return () => {
      asking.isOver = true;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [subject, delayMs, everyMs]);

  return answer;
}
