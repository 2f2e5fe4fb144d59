// Changes that have been dialled in, and not yet applied.

import { stored } from '../app/stored.js';
import type { Named } from '../engine/names.js';
import type { Change } from '../engine/tuning.js';

export const useStaged = stored<{ changes: Change[] }>('staged', 'project', { changes: [] });

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function isAbout(change: Change, key: string, person: Named | null): boolean {
  return change.key === key && change.person?.id === person?.id;
}

/** @param now The value in the world. Going back to it is no change. */
export function stage(change: Change, now: unknown): void {
  const { changes } = useStaged.getState();
  const earlier = changes.find((it) => isAbout(it, change.key, change.person));
  const all = earlier ? changes.map((it) => (it === earlier ? change : it)) : [...changes, change];
  useStaged.setState({ changes: all.filter((it) => it !== change || !isSame(it.value, now)) });
}

export function unstage(...dropped: Change[]): void {
  useStaged.setState(({ changes }) => ({ changes: changes.filter((it) => !dropped.includes(it)) }));
}
