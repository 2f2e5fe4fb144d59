// Writes a method for each query, with the words that document it in Rust.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const RUST = '../../crates/fateloom/src';

export async function queries(byType) {
  const files = (await readdir(RUST, { recursive: true })).filter((file) => file.endsWith('.rs'));
  const rust = (await Promise.all(files.map((file) => readFile(join(RUST, file), 'utf8')))).join('\n');
  const classes = Object.entries(byType).map(([type, signatures]) => {
    const blocks = rust.match(new RegExp(`^impl(<'a>)? ${type}\\b[^]*?^}`, 'gm')).join('\n');
    return `
export abstract class ${type}Queries {
  readonly #ask: Ask;

  /** @internal */
  constructor(ask: Ask) {
    this.#ask = ask;
  }
${signatures.map((signature) => method(signature, blocks)).join('')}}
`;
  });
  return `import type * as input from './input.js';
import type * as view from './view.js';

type Ask = (query: string, given: object) => unknown;
${classes.join('')}`;
}

function method({ name, parameters, answer }, rust) {
  const declared = parameters.map(
    (it) => `${it.name}${it.optional ? '?' : ''}: ${typeOf(it.schema, 'input')}`,
  );
  const type = typeOf(answer, 'view');
  return `
  /** ${documentation(name, rust)} */
  ${camel(name)}(${declared.join(', ')}): ${type} {
    return this.#ask('${name}', { ${parameters.map((it) => it.name).join(', ')} }) as ${type};
  }
`;
}

function documentation(name, rust) {
  const [, comment] = rust.match(new RegExp(`((?: *///.*\n)+)(?: *#.*\n)* *pub fn ${name}\\(`)) ?? [];
  if (!comment) throw new Error(`no documented method \`${name}\` in ${RUST}`);
  return comment
    .replaceAll(/ *\/\/\/ ?/g, '')
    .split('\n#')[0]
    .trim()
    .replaceAll('\n', ' ')
    .replaceAll(/\[`World::(\w+)`\]/g, (_, other) => `\`${camel(other)}\``)
    .replaceAll(/\[(.*?)\]\(.*?\)/g, '$1')
    .replaceAll(/`?\bNone\b`?/g, '`null`');
}

/** A query takes and gives named types, plain values, and lists and tables of them. */
export function typeOf(schema, namespace) {
  const inner = (part) => typeOf(part, namespace);
  if (schema === true) return 'unknown';
  if (schema.tsType) return schema.tsType;
  if (schema.$ref) return `${namespace}.${schema.$ref.split('/').at(-1)}`;
  if (schema.anyOf) return schema.anyOf.map(inner).join(' | ');
  if (Array.isArray(schema.type)) return schema.type.map((type) => inner({ ...schema, type })).join(' | ');
  if (schema.type === 'array') return `${inner(schema.items)}[]`;
  if (schema.type === 'object' && schema.properties) {
    const keys = Object.keys(schema.properties).map((key) => `'${key}'`);
    return `Partial<Record<${keys.join(' | ')}, ${inner(Object.values(schema.properties)[0])}>>`;
  }
  if (schema.type === 'object') return `Record<string, ${inner(schema.additionalProperties)}>`;
  if (schema.type === 'integer') return 'number';
  if (['string', 'number', 'boolean', 'null'].includes(schema.type)) return schema.type;
  throw new Error(`no TypeScript for ${JSON.stringify(schema)}`);
}

export function camel(name) {
  return name.replaceAll(/_(\w)/g, (_, letter) => letter.toUpperCase());
}
