// The keys that play, by their places on the keyboard, so that a block of them is a block in any layout.

import type { Point } from './generated/types.js';

/** Four rows of four, as the text `keycaps` names them. */
export const BLOCK = Array.from('1234QWERASDFZXCV', (cap) => (cap <= '9' ? `Digit${cap}` : `Key${cap}`));

/** Up, right, down and left. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
export const HEADINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The number pad, in the order in which its rows are read. */
export const NUMPAD = Array.from('789456123', (digit) => `Numpad${digit}`);

/** Which of the four headings a key is, or -1. */
export function headingOf(code: string): number {
  return Math.max(ARROWS.indexOf(code), WASD.indexOf(code));
}

export function isAction(code: string): boolean {
  return ['Space', 'Enter', 'NumpadEnter'].includes(code);
}

export function isGameKey(code: string): boolean {
  return isAction(code) || [BLOCK, ARROWS, NUMPAD].some((keys) => keys.includes(code));
}
