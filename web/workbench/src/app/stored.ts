// State of the page's own that outlives a reload.

import { get, set } from 'idb-keyval';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

import { messageOf } from '../common/words.js';
import { warn } from './notices.js';

const restorers: ((project: string) => Promise<void>)[] = [];

/** A store that IndexedDB keeps, for each project apart or for all of them. */
export function stored<State extends object>(
  name: string,
  scope: 'project' | 'browser',
  first: State,
): UseBoundStore<StoreApi<State>> {
  const store = create(() => first);
  restorers.push(async (project) => {
    const key = scope === 'project' ? `${name} ${project}` : name;
    store.setState((await get<Partial<State>>(key)) ?? {});
    store.subscribe((state) => void set(key, state).catch(complain));
  });
  return store;
}

/** Fills every store that has been declared, so the modules that declare them must have been loaded. */
export async function restore(project: string): Promise<void> {
  await Promise.all(restorers.map((each) => each(project))).catch(complain);
}

function complain(failure: unknown): void {
  warn(`This browser will not store your work: ${messageOf(failure)}`);
}
