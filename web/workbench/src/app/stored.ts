// State of the page's own that outlives a reload.

import { get, set } from 'idb-keyval';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

import { messageOf } from '../common/words.js';
import { warn } from './notices.js';

const restorers: ((project: string) => Promise<void>)[] = [];
/** By key, the latest state that IndexedDB has not yet confirmed. */
const unwritten = new Map<string, object>();
const LEFT_OVER = 'fateloom unwritten ';

// The browser drops a write that is under way when the page goes. `localStorage` holds less, but takes it at once.
addEventListener('pagehide', () => {
  for (const [key, state] of unwritten) localStorage.setItem(LEFT_OVER + key, JSON.stringify(state));
});

/** A store that IndexedDB keeps, for each project apart or for all of them. */
export function stored<State extends object>(
  name: string,
  scope: 'project' | 'browser',
  first: State,
): UseBoundStore<StoreApi<State>> {
  const store = create(() => first);
  restorers.push(async (project) => {
    const key = scope === 'project' ? `${name} ${project}` : name;
    store.setState((await read<State>(key)) ?? {});
    store.subscribe((state) => void write(key, state).catch(complain));
  });
  return store;
}

/** Fills every store that has been declared, so the modules that declare them must have been loaded. */
export async function restore(project: string): Promise<void> {
  await Promise.all(restorers.map((each) => each(project))).catch(complain);
}

async function read<State extends object>(key: string): Promise<Partial<State> | undefined> {
  const leftOver = localStorage.getItem(LEFT_OVER + key);
  return leftOver === null ? get(key) : (JSON.parse(leftOver) as State);
}

async function write(key: string, state: object): Promise<void> {
  unwritten.set(key, state);
  await set(key, state);
  if (unwritten.get(key) !== state) return;
  unwritten.delete(key);
  localStorage.removeItem(LEFT_OVER + key);
}

function complain(failure: unknown): void {
  warn(`This browser will not store your work: ${messageOf(failure)}`);
}
