// Writes the TypeScript in `src/generated` from the `schema.json` there, which is made from the Rust types.

import { readFile, writeFile } from 'node:fs/promises';

import { declarations } from '../../tools/types.js';
import { queries } from './queries.js';
import { routes } from './routes.js';

const { input, view, dice, pack, settings, ...schema } = JSON.parse(
  await readFile('src/generated/schema.json', 'utf8'),
  markFreeForm,
);

// The engine takes any key here, and finds fault later. An editor can do better.
input.Input.oneOf.find((it) => it.properties.do.const === 'tune').properties.set.tsType = 'Tuning';

await Promise.all([
  write('routes', routes(schema.routes, input)),
  write('input', await declarations(input), "import type { Tuning } from './settings.js';"),
  write('view', await declarations(view)),
  write('dice', await declarations(dice)),
  write('pack', await declarations({ PackSpec: { ...pack, title: 'PackSpec' } })),
  write('settings', await settingTypes()),
  write('queries', await queries(schema.queries)),
]);

/** A schema with nothing but a description allows any value, but would be written as an object. */
function markFreeForm(_, part) {
  const isFreeForm = typeof part?.description === 'string' && Object.keys(part).length === 1;
  return isFreeForm ? { ...part, tsType: 'unknown' } : part;
}

function write(name, source, imports = '') {
  return writeFile(`src/generated/${name}.ts`, `// Made from the Rust types.\n${imports}\n${source}`);
}

/** Each setting under both spellings of its module, and of its name. */
async function settingTypes() {
  const table = (description) => ({ type: 'object', description, properties: {}, required: [] });
  const put = (into, name, schema) => {
    if (!(name in into.properties)) into.required.push(name);
    return (into.properties[name] ??= schema);
  };
  const Settings = table('Every setting, by module and name.');
  const Knobs = table('The settings that each person may have their own value of.');
  const SettingsByKey = table('Every setting, by its key and by its alias.');
  for (const { key, alias, personal, schema } of settings) {
    const spellings = [key, alias].map((spelling) => spelling.split('.'));
    for (const [module, name] of spellings) {
      put(SettingsByKey, `${module}.${name}`, structuredClone(schema));
      for (const group of personal ? [Settings, Knobs] : [Settings]) {
        for (const [, either] of spellings) put(put(group, module, table()), either, structuredClone(schema));
      }
    }
  }
  const tuning = `
/** New values by key. Null puts a setting, or a whole module, back to what was declared. */
export type Tuning = { [Key in keyof SettingsByKey]?: SettingsByKey[Key] | null } & { [Module in keyof Settings]?: null };
`;
  return (await declarations({ Settings, Knobs, SettingsByKey })) + tuning;
}
