// TypeScript from the JSON Schemas of Rust types.

import { compile } from 'json-schema-to-typescript';

/** A type for each schema. `home` is the keyword that they refer to each other under. */
export async function declarations(definitions, home = 'definitions') {
  // schemars numbers the second type of a name, and which is second could change.
  const twins = Object.keys(definitions).filter((name) => /\d$/.test(name));
  if (twins.length > 0) throw new Error(`give these a name of their own with #[schemars(rename)]: ${twins}`);

  // Written as the two halves that it is, a type with a flattened enum gets no helper type beside it.
  for (const [name, { oneOf, description, ...common }] of Object.entries(definitions)) {
    if (oneOf && common.properties) definitions[name] = { description, allOf: [common, { oneOf }] };
  }
  const all = {
    [home]: definitions,
    anyOf: Object.keys(definitions).map((name) => ({ $ref: `#/${home}/${name}` })),
  };
  const source = await compile(all, 'All', { additionalProperties: false, bannerComment: '', maxItems: 4 });
  return source.replace(/^export type All =[^;]*;/m, '').replaceAll(/(?<=^ *\*.*)`?\bNone\b`?/gm, '`null`');
}
