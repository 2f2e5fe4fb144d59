// Writes `types.ts` in a folder from the `schema.json` there, which is made from the Rust types.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { compile } from 'json-schema-to-typescript';

const [folder] = process.argv.slice(2);
const schema = JSON.parse(await readFile(join(folder, 'schema.json'), 'utf8'));
const types = await compile(schema, 'Schema', {
  additionalProperties: false,
  bannerComment: '// Made from the Rust types.',
  format: false,
  unreachableDefinitions: true,
});
await writeFile(join(folder, 'types.ts'), types);
