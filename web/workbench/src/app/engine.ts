// The page's line to the worker, and what the worker last said of the world.

import { proxy, type Remote, wrap } from 'comlink';
import { create } from 'zustand';

import type { Project } from '../common/project.js';
import type { Status } from '../engine/bench.js';
import type { Engine, Start } from '../engine/worker.js';
import { warn } from './notices.js';

export const useStatus = create<Status>(() => ({
  world: 0,
  revision: 0,
  title: '',
  seed: '',
  people: 0,
  minute: 0,
  date: '',
  earliest: 0,
  latest: 0,
  speed: 0,
  isSkipping: false,
}));

/** Set by `connect`, before any view is drawn. */
export let engine: Remote<Engine>;

export async function connect(project: Project): Promise<void> {
  const worker = new Worker(new URL('../engine/worker.ts', import.meta.url), { type: 'module' });
  const listener = proxy({ status: (status: Status) => useStatus.setState(status), trouble: warn });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The engine could not be started.')));
  });
  engine = await Promise.race([wrap<Start>(worker)(project, listener), failure]);
}
