// Ids with what a reader calls them.

import type { World } from 'fateloom';

import { spaced } from '../common/words.js';
import { isRefused, orRefusal } from './refusals.js';

export interface Named {
  id: string;
  name: string;
}

export const who = (world: World, id: string): Named => ({ id, name: world.glance(id).name });

export function where(world: World, id: string): Named {
  const place = orRefusal(() => world.place(id));
  return { id, name: place instanceof Error ? spaced(id) : place.name };
}

/** Whether there is, or ever was, such a person. */
export const knows = (world: World, person: string): boolean => !isRefused(() => world.glance(person));

export const byName = (one: Named, other: Named): number => one.name.localeCompare(other.name, 'en');
