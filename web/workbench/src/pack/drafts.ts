// The files in the editor. They are a folder's, or else the running world's, with whatever has been typed over them.

import type { view } from 'fateloom';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';

import { engine, useStatus } from '../app/engine.js';
import { stored } from '../app/stored.js';
import type { Files } from '../common/project.js';
import { syncProject, useProject } from '../shell/project.js';

export interface Draft {
  /** The text that it began from, or null for a new file. */
  was: string | null;
  /** Null for a file that has been taken out. */
  text: string | null;
}

export const useDrafts = stored<{ drafts: Record<string, Draft>; entry: string | null }>(
  'drafts',
  'project',
  { drafts: {}, entry: null },
);

/** The files of the pack that the world runs. */
export const useRunning = create<view.Texts>(() => ({ entry: '', files: {}, included: {} }));

export function useSource(): Files {
  const [folder, running] = [useProject((project) => project.folder), useRunning()];
  return folder ?? running;
}

export function useDrafted(): Files {
  const [source, { drafts, entry }] = [useSource(), useDrafts()];
  return useMemo(() => {
    const texts = new Map<string, string | null>([
      ...Object.entries(source.files),
      ...Object.entries(drafts).map(([path, { text }]) => [path, text] as const),
    ]);
    const files = [...texts].filter((file): file is [string, string] => file[1] !== null);
    return { entry: entry ?? source.entry, files: Object.fromEntries(files) };
  }, [source, drafts, entry]);
}

export function draft(source: Files, path: string, text: string | null): void {
  const { [path]: earlier, ...others } = useDrafts.getState().drafts;
  const now = source.files[path] ?? null;
  useDrafts.setState({
    drafts: text === now ? others : { ...others, [path]: { was: earlier ? earlier.was : now, text } },
  });
}

export function dropDrafts(): void {
  useDrafts.setState({ drafts: {}, entry: null });
}

export async function readRunning(): Promise<void> {
  useRunning.setState(await engine.pack.texts());
}

/** Whether the editor has files that the world does not run. It also keeps both up to date. */
export function useIsRunningPackStale(): boolean {
  const [world, isFolder] = [
    useStatus((status) => status.world),
    useProject((project) => project.folder !== null),
  ];
  useEffect(() => void readRunning(), [world]);
  useEffect(() => {
    // Coming back from another editor. If the command has stopped, the files stay as they were last seen.
    const sync = (): void => void syncProject().catch(() => undefined);
    if (isFolder) addEventListener('focus', sync);
    return () => removeEventListener('focus', sync);
  }, [isFolder]);
  return useIsStale();
}

export function useIsStale(): boolean {
  const [drafted, running] = [useDrafted(), useRunning()];
  const paths = new Set([
    ...Object.keys(running.files),
    ...Object.keys(drafted.files).filter((path) => /\.toml$/i.test(path)),
  ]);
  return (
    Object.keys(running.files).length > 0 &&
    [...paths].some((path) => drafted.files[path] !== running.files[path])
  );
}
