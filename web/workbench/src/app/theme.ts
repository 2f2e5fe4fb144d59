// Light or dark, and the colours of each for what is drawn on a canvas.

import { create } from 'zustand';

import { stored } from './stored.js';

export type Theme = 'light' | 'dark';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** Null follows the device. */
const useChoice = stored<{ chosen: Theme | null }>('theme', 'browser', { chosen: null });
export const useTheme = create<{ theme: Theme }>(() => ({ theme: 'light' }));

export const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function switchTheme(): void {
  const other = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  useChoice.setState({ chosen: other === devicesTheme() ? null : other });
}

/** One of the colours in `base.css`. */
export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

const devicesTheme = (): Theme => (prefersDark.matches ? 'dark' : 'light');

function wear(): void {
  const theme = useChoice.getState().chosen ?? devicesTheme();
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

prefersDark.addEventListener('change', wear);
useChoice.subscribe(wear);
wear();
