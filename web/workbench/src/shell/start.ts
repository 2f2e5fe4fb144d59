// From an empty page to a running world.

import { connect, engine } from '../app/engine.js';
import { warn } from '../app/notices.js';
import { go } from '../app/route.js';
import { restore } from '../app/stored.js';
import { isStill } from '../app/theme.js';
import { messageOf } from '../common/words.js';
import { syncProject } from './project.js';

const FIRST_SPEED = 5;

export async function start(sayWhyWaiting: (why: string) => void): Promise<void> {
  await takeTheBench(sayWhyWaiting);
  const project = await syncProject();
  await Promise.all([connect(project), restore(project.id)]);
  if (await engine.bench.resume()) return;
  try {
    await engine.bench.found({}, project.folder ?? project.name);
    if (!isStill()) await engine.bench.setSpeed(FIRST_SPEED);
  } catch (error) {
    if (!project.folder) warn(messageOf(error));
    go('pack');
  }
}

/** Two tabs would store their worlds over each other's, so the second waits for the first to close. */
async function takeTheBench(sayWhyWaiting: (why: string) => void): Promise<void> {
  // A page that is served over plain HTTP from another machine has no locks.
  if (!isSecureContext) return;
  const timer = setTimeout(
    sayWhyWaiting,
    500,
    'The workbench is open in another tab. Close that one to go on here.',
  );
  await new Promise<void>(
    (taken) => void navigator.locks.request('workbench', () => new Promise(() => taken())),
  );
  clearTimeout(timer);
}
