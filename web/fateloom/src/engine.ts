// Starting the WebAssembly module, and calling it.

import { FateloomError, mistake } from './error.js';
import instantiate from './generated/engine.js';
import type { Failure } from './generated/view.js';

/** `fateloom.wasm`: where it is, its bytes, or the compiled module. */
export type WasmSource = string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module;

interface Node {
  process?: { getBuiltinModule?(id: 'node:fs'): { readFileSync(path: URL): BufferSource } };
}

let starting: Promise<void> | undefined;
let isReady = false;

/**
 * Loads the engine. Await it before anything else; further calls do nothing.
 *
 * @param source Default: the `fateloom.wasm` beside this module.
 */
export function init(source?: WasmSource): Promise<void> {
  starting ??= start(source).catch((cause: unknown) => {
    starting = undefined;
    throw new FateloomError({ message: `cannot load fateloom.wasm: ${String(cause)}` }, { cause });
  });
  return starting;
}

async function start(given: WasmSource | undefined): Promise<void> {
  const source = given ?? new URL('./fateloom.wasm', import.meta.url);
  // Node cannot fetch a file. Asking for its module this way hides it from bundlers.
  const files = (globalThis as Node).process?.getBuiltinModule?.('node:fs');
  const isFile = source instanceof URL && source.protocol === 'file:';
  await instantiate({ module_or_path: isFile && files ? files.readFileSync(source) : source });
  isReady = true;
}

/** @internal Calls the engine, and turns whatever it throws into a {@link FateloomError}. */
export function call<T>(engine: () => T): T {
  if (!isReady) throw mistake('the engine is not loaded; `await init()` first');
  try {
    return engine();
  } catch (thrown) {
    if (thrown instanceof FateloomError) throw thrown;
    if (typeof thrown === 'string') throw new FateloomError(JSON.parse(thrown) as Failure);
    throw new FateloomError(
      { kind: 'bug', message: `the engine broke down: ${String(thrown)}` },
      { cause: thrown },
    );
  }
}

/** @internal Calls the engine for JSON. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the engine vouches for the type
export function read<T>(engine: () => string): T {
  return JSON.parse(call(engine)) as T;
}
