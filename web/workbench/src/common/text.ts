// Apart from `project.ts`, since the page imports that and must not load the engine.

import { decode } from 'fateloom';

import { messageOf } from './words.js';

/** The text of the file at `path`, which an error names. */
export function textOf(bytes: ArrayBuffer | Uint8Array<ArrayBuffer>, path: string): string {
  try {
    return decode(bytes);
  } catch (cause) {
    throw new Error(`cannot read ${path}: ${messageOf(cause)}`, { cause });
  }
}
