// The table's language, what the worker last said of it, and asking for a change.

import type { Input } from 'fateloom';
import { create } from 'zustand';

import { engine } from '../app/engine.js';
import { attempt, inform } from '../app/notices.js';
import { stored } from '../app/stored.js';
import type { Tracker } from '../engine/tracker.js';
import { english, type Words } from './english.js';
import { german } from './german.js';

export const LANGUAGES = { en: english, de: german };
export type Language = keyof typeof LANGUAGES;

export const useLanguage = stored<{ language: Language }>('language', 'browser', {
  language: navigator.language.startsWith('de') ? 'de' : 'en',
});

export const useWords = (): Words => LANGUAGES[useLanguage().language];
export const words = (): Words => LANGUAGES[useLanguage.getState().language];

/** `chosen` is whom the game master has picked, to move or to change by hand. */
export const useTable = create<{ tracker: Tracker | null; chosen: string | null }>(() => ({
  tracker: null,
  chosen: null,
}));

export async function refresh(): Promise<void> {
  useTable.setState({ tracker: await engine.table.tracker(useLanguage.getState().language) });
}

export function choose(chosen: string): void {
  useTable.setState({ chosen });
}

/** One step, which one undo takes back. */
export async function act(inputs: Input[], minutes = 0): Promise<void> {
  await engine.table.act(inputs, minutes);
  await refresh();
}

/** The same for a button, which leaves any refusal to a notice. */
export function press(...inputs: Input[]): void {
  attempt(() => act(inputs), words().refused);
}

export function copy(text: string): void {
  attempt(() => navigator.clipboard.writeText(text).then(() => inform(words().copied)));
}

/** What real dice showed, as typed. */
export function throwsOf(text = ''): number[] {
  const faces = text.split(/[\s,;+]+/).filter(Boolean);
  if (!faces.every((face) => /^\d{1,4}$/.test(face))) throw new Error(words().badThrow(text));
  return faces.map(Number);
}
