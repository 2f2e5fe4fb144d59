// What a user would miss if a later version lost it. Later versions may say more, so these pick fields.

import { readFileSync } from 'node:fs';

import { init, load } from 'fateloom';

await init();

const rounded = (number) => Math.round(number * 1000);

export function heldBySave(path) {
  const world = load(readFileSync(path));
  const people = world.people().map(({ id }) => {
    const [{ needs }, { memories, beliefs }] = [world.describe(id), world.psyche(id)];
    const regards = world.relations(id).ties.map(({ regard }) => rounded(regard));
    const line = [needs.map(({ level }) => rounded(level)), memories.length, beliefs.length, regards];
    return [id, line.join(' / ')];
  });
  return { minute: world.minute, quest: world.kept('quest'), people: Object.fromEntries(people) };
}

export async function heldByCamp(camp) {
  const { activities } = await camp.ada.get('/api/activities');
  const { traces } = await camp.admin.get('/api/characters/ada/traces');
  return {
    ore: await camp.held('ada', 'ore'),
    activities: activities.map(({ id, status, modifier }) => `${id} ${status} ${modifier}`),
    traces: traces.map(({ events }) => events.length).join(),
  };
}
