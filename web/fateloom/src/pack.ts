import { bytes, entries, json, text } from './arguments.js';
import { call, read } from './engine.js';
import { RawFiles, RawPack } from './generated/engine.js';
import type { PackSpec } from './generated/pack.js';
import type { Diagnostic, Texts } from './generated/view.js';

/** A pack, the name of a bundled one, the text of one in TOML or JSON, or one as a plain object. */
export type PackSource = Pack | string | PackSpec;

/** Who lives where and what there is to do, read and checked. One pack can make any number of worlds. */
export class Pack {
  static readonly #bundled = new Map<string, Pack>();
  /** @internal */
  readonly raw: RawPack;

  /** @internal */
  constructor(raw: RawPack) {
    this.raw = raw;
  }

  /** Reads a pack. If it has mistakes, the error's `diagnostics` list them all. */
  static from(source: PackSource): Pack {
    if (source instanceof Pack) return source;
    if (typeof source !== 'string') {
      return Pack.fromFiles({ 'pack.json': json(Object.fromEntries(entries(source, 'pack')), 2) });
    }
    if (!/^[\w./-]+$/.test(source)) {
      return Pack.fromFiles({ [source.trimStart().startsWith('{') ? 'pack.json' : 'pack.toml']: source });
    }
    const pack = Pack.#bundled.get(source) ?? new Pack(call(() => RawPack.bundled(source)));
    Pack.#bundled.set(source, pack);
    return pack;
  }

  /**
   * Reads a pack of several files, each as its text or its bytes by its path.
   *
   * @param entry The file or folder to start from. Default: the folder that the paths are relative to.
   */
  static fromFiles(files: Record<string, string | BufferSource>, entry = ''): Pack {
    const contents = entries(files, 'files').map(([path, file]) => ({
      path,
      bytes: typeof file === 'string' ? new TextEncoder().encode(file) : bytes(file, path),
    }));
    const start = text(entry, 'entry');
    return call(() => {
      const raw = new RawFiles();
      for (const file of contents) raw.add(file.path, file.bytes);
      return new Pack(raw.read(start));
    });
  }

  /** What the pack calls itself. */
  get title(): string {
    return this.raw.title();
  }

  /** Its files as text, for an editor. `Pack.fromFiles(files, entry)` reads them as the same pack. */
  get texts(): Texts {
    return read(() => this.raw.texts());
  }

  /** What is allowed but probably not meant, such as a need that nothing relieves. */
  get warnings(): Diagnostic[] {
    return read(() => this.raw.warnings());
  }
}
