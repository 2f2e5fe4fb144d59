// Checks on what callers give, since not every caller has a type checker.

import { FateloomError, mistake } from './error.js';

const PLAIN = new Set(['null', 'undefined', 'a boolean', 'a number', 'a list', 'an object']);

/**
 * As JSON, refusing what it would lose: a function, a `Map` and the like, and NaN, whose null would mean to a setting
 * "back to what was declared".
 */
export function json(value: unknown, indent?: number): string {
  const check = (field: string, item: unknown): unknown => {
    // Half an emoji, which `slice` can leave, has no UTF-8.
    if (typeof item === 'string') return item.replaceAll(/\p{Surrogate}/gu, '\ufffd');
    if (typeof item === 'number' && !Number.isFinite(item))
      throw mistake(`expected a number, found ${item}`, field);
    if (PLAIN.has(kindOf(item))) return item;
    throw mistake(`expected plain data, found ${kindOf(item)}`, field);
  };
  try {
    return JSON.stringify(value ?? null, check, indent);
  } catch (cause) {
    if (cause instanceof FateloomError) throw cause;
    throw new FateloomError({ message: `expected plain data: ${String(cause)}` }, { cause });
  }
}

export function text(value: unknown, field: string): string {
  if (typeof value === 'string') return value;
  throw mistake(`expected text, found ${kindOf(value)}`, field);
}

export function number(value: unknown, field: string): number {
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  throw mistake(`expected a number, found ${kindOf(value)}`, field);
}

/** A number stands for its digits. */
export function seedOf(value: unknown): string {
  return typeof value === 'number' && Number.isFinite(value) ? String(value) : text(value, 'seed');
}

export function bytes(value: unknown, field: string): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw mistake(`expected bytes, found ${kindOf(value)}`, field);
}

export function entries(value: unknown, field: string): [string, unknown][] {
  if (kindOf(value) === 'an object') return Object.entries(value as object);
  throw mistake(`expected an object, found ${kindOf(value)}`, field);
}

/** Refuses an option that would otherwise be ignored without a word. */
export function only<T extends object>(options: T, known: (keyof T & string)[]): T {
  const unknown = entries(options, 'options').find(([key]) => !(known as string[]).includes(key));
  if (unknown) throw mistake(`unknown option; try one of \`${known.join('`, `')}\``, unknown[0]);
  return options;
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value !== 'object') return `a ${typeof value}`;
  // A `Map` or a `Promise` has no fields to list, and would pass for an empty object.
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return tag === 'Object' || tag === 'Module' ? 'an object' : `an instance of ${tag}`;
}
