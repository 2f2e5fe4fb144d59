// Turns the browser's touches, clicks and keys into presses, each with the time at which it was made.

import type { Point } from './generated/types.js';
import { isAction, isGameKey } from './keys.js';
import { FIELD } from './look/pen.js';
import type { Panel } from './panel.js';

/** A finger or the mouse, by its pointer's id, or a key, by its code. */
export type Source = number | string;

/** `at` is on the field's scale, but may be off it. */
export type Press = { source: number; at: Point } | { source: string; at?: undefined };

export interface Player {
  /** Whether presses belong to the game, and not to a button or the page. */
  readonly listening: boolean;
  press(press: Press, now: number): void;
  drag(source: number, at: Point, now: number): void;
  release(source: Source, now: number): void;
  releaseAll(now: number): void;
  pause(now: number): void;
  proceed(now: number): void;
}

export function listen(panel: Panel, player: Player, signal: AbortSignal): void {
  const { root, canvas, button } = panel;
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    hear: (event: HTMLElementEventMap[K]) => void,
  ): void => {
    root.addEventListener(type, hear, { signal });
  };
  const place = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const units = FIELD / Math.max(1, width);
    return { x: Math.round((clientX - left) * units), y: Math.round((clientY - top) * units) };
  };

  on('pointerdown', (event) => {
    panel.keyboard = event.pointerType === 'mouse';
    if (!player.listening || event.button !== 0) return;
    player.press({ source: event.pointerId, at: place(event) }, event.timeStamp);
    // So that a release outside the game is still heard.
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    player.drag(event.pointerId, place(event), event.timeStamp);
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    on(type, (event) => {
      player.release(event.pointerId, event.timeStamp);
    });
  }
  on('contextmenu', (event) => {
    // A long touch is a hold.
    if (player.listening) event.preventDefault();
  });

  on('keydown', (event) => {
    panel.keyboard = true;
    if (!isGameKey(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    // The host's own game should not walk off while this one is played.
    event.stopPropagation();
    // A key that is still down from the game must not press the button after it.
    if (player.listening || event.repeat) event.preventDefault();
    if (event.repeat) return;
    if (player.listening) player.press({ source: event.code }, event.timeStamp);
    // A click beside the button took the focus from it.
    else if (event.target === root && isAction(event.code)) player.proceed(event.timeStamp);
  });
  on('keyup', (event) => {
    player.release(event.code, event.timeStamp);
  });
  on('focusout', (event) => {
    // The release of a key would be heard elsewhere.
    if (event.target === root) player.releaseAll(event.timeStamp);
  });

  const proceed = (event: Event): void => {
    player.proceed(event.timeStamp);
  };
  button.addEventListener('click', proceed, { signal });
  const hide = (event: Event): void => {
    if (document.hidden) player.pause(event.timeStamp);
  };
  document.addEventListener('visibilitychange', hide, { signal });
}
