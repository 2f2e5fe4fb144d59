// The pack that the page was opened for.

import { create } from 'zustand';

import type { Edit, Project } from '../common/project.js';

export const useProject = create<Project>(() => ({ id: '', name: '', folder: null }));

/** Reads the project again, after writing any edits to its folder. */
export async function syncProject(edits?: Edit[]): Promise<Project> {
  const write = edits && { method: 'PATCH', body: JSON.stringify(edits) };
  const response = await fetch('project.json', { cache: 'no-store', ...write }).catch((cause: unknown) => {
    throw new Error('The workbench’s command is no longer running. Start it again.', { cause });
  });
  const answer = (await response.json()) as Project | { error: string };
  if ('error' in answer) throw new Error(answer.error);
  useProject.setState(answer);
  return answer;
}
