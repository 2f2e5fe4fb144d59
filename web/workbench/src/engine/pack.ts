// What the Pack view asks.

import { Pack, type view } from 'fateloom';

import type { Files } from '../common/project.js';
import { textOf } from '../common/text.js';
import type { Bench } from './bench.js';
import { orRefusal } from './refusals.js';

export function texts({ town }: Bench): view.Texts {
  return town.world.pack.texts;
}

export function text(_: Bench, bytes: ArrayBuffer, path: string): string {
  return textOf(bytes, path);
}

/** Every mistake in some files, or if there is none, their warnings. */
export function check(_: Bench, { files, entry }: Files): view.Diagnostic[] {
  const pack = orRefusal(() => Pack.fromFiles(files, entry));
  return pack instanceof Pack ? pack.warnings : pack.diagnostics;
}
