// The example in docs/minigames.md, for the type checker.

declare const element: HTMLElement;
declare const signal: AbortSignal;

import { play } from '@fateloom/minigames';

const played = await play(element, { game: 'fishing', seed: 7, band: 2 }, { signal });
// { events, score, duration_ms, marks, rules_version }, which is also a trace.

export const { events, score, duration_ms, marks, rules_version } = played;
