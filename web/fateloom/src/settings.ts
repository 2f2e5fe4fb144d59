// Settings go by module here, and by `module.name` in the engine.

import { entries } from './arguments.js';
import type { PersonSpec } from './generated/input.js';
import type { Knobs, Settings, SettingsByKey } from './generated/settings.js';

type ByModule<T> = { [Module in keyof T]?: Partial<T[Module]> };

/** New values. Null puts one back to what was declared. */
export type Tuning<T> = { [Name in keyof T]?: T[Name] | null };

/** Settings to put over a pack's, in any of three ways. */
export interface Declared {
  /** The core's: `{ needs: 1.2 }`. */
  config?: Partial<Settings['core']>;
  /** By module: `{ rumor: { gossip: 0.7 } }`. */
  moduleConfig?: ByModule<Settings>;
  /** By key: `{ 'rumor.gossip': 0.7 }`. */
  settings?: Partial<SettingsByKey>;
}

/** A person as a pack has them. Their own knobs may go by module or by key. */
export type Person = Omit<PersonSpec, 'tune'> & { tune?: ByModule<Knobs> | Partial<SettingsByKey> };

type ByKey = Record<string, unknown>;

/** @internal */
export function declared({ config = {}, moduleConfig = {}, settings = {} }: Declared): ByKey {
  return {
    ...keyed('core', config, 'config'),
    ...flattened(moduleConfig, 'moduleConfig'),
    ...flattened(settings, 'settings'),
  };
}

/** @internal */
export function keyed(module: string, values: unknown, field: string): ByKey {
  return Object.fromEntries(entries(values, field).map(([name, value]) => [`${module}.${name}`, value]));
}

/** @internal Takes both `{ module: { name } }` and `{ 'module.name' }`. */
export function flattened(values: unknown, field: string): ByKey {
  const given = entries(values, field).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.flatMap(([key, value]) =>
      key.includes('.') ? [[key, value]] : Object.entries(keyed(key, value, `${field}.${key}`)),
    ),
  );
}

/**
 * @internal A module's values under both spellings of each name. Only one of the two is listed: camelCase if
 * the module was asked for by its alias.
 */
export function named(module: string, rows: [key: string, alias: string, value: unknown][]): ByKey {
  const values: ByKey = {};
  const nameIn = (key: string): string => key.slice(key.indexOf('.') + 1);
  for (const [key, alias, value] of rows) {
    const [listed, other] = key.startsWith(`${module}.`) ? [key, alias] : [alias, key];
    values[nameIn(listed)] = value;
    Object.defineProperty(values, nameIn(other), { value });
  }
  return values;
}
