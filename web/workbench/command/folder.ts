// A pack on disk: which files belong to it, and writing one back.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';

import {
  type Edit,
  isPackFile,
  isPackOrTable,
  LARGEST_FILE,
  LARGEST_PACK,
  MOST_FILES,
  type Project,
} from '../src/common/project.js';
import { textOf } from '../src/common/text.js';

// Found by pattern, and not by the engine, so that a pack with mistakes in it can still be opened and mended.
const REFERENCE =
  /\b(?:include|file)["']?\s*[=:]\s*(\[(?:#.*|"[^"\n]*"|'[^'\n]*'|[^\]#"'[])*|"[^"\n]*"|'[^'\n]*')/g;
const QUOTED = /#.*|"([^"\n]*)"|'([^'\n]*)'/g;

export class Folder {
  readonly #path: string;
  readonly #root: string;
  readonly #entry: string;

  /** @param path A pack's folder, or the file that it starts from. */
  constructor(path: string) {
    this.#path = resolve(path);
    const isFolder = statSync(path).isDirectory();
    this.#root = isFolder ? this.#path : dirname(this.#path);
    this.#entry = isFolder ? '' : basename(this.#path);
  }

  /** The pack as it is now. Only files that it names are read, so no other is ever served. */
  read(): Project {
    return {
      id: this.#path,
      name: basename(this.#path),
      folder: { entry: this.#entry, files: Object.fromEntries(this.#gather()) },
    };
  }

  /** Writes all of the edits, or if any would lose someone's work, none. A file keeps its Windows line ends. */
  write(edits: Edit[]): void {
    const files = this.#gather();
    for (const { path, was } of edits) {
      const isOwn =
        files.has(path) || (isPackOrTable(path) && /^[\w -][\w .-]*(\/[\w -][\w .-]*)*$/.test(path));
      if (!isOwn) throw new Error(`${path} is no file of this pack`);
      const isAsItWas = was === null ? !existsSync(join(this.#root, path)) : files.get(path) === was;
      if (!isAsItWas) throw new Error(`${path} has changed on disk, so nothing was written`);
    }
    const staged = edits.map(({ path, was, text }) => {
      const target = was === null ? join(this.#root, path) : realpathSync(join(this.#root, path));
      const spare = join(dirname(target), `.${basename(target)}.new`);
      mkdirSync(dirname(target), { recursive: true });
      const lineEnd = was !== null && readFileSync(target).includes('\r') ? '\r\n' : '\n';
      writeFileSync(spare, text.replaceAll('\n', lineEnd), {
        flush: true,
        mode: statSync(target, { throwIfNoEntry: false })?.mode,
      });
      return [spare, target] as const;
    });
    for (const [spare, target] of staged) renameSync(spare, target);
  }

  #gather(): Map<string, string> {
    const files = new Map<string, string>();
    let bytes = 0;
    const wanted = new Set([this.#entry]);
    for (const path of wanted) {
      const found = statSync(join(this.#root, path), { throwIfNoEntry: false });
      if (found?.isDirectory()) {
        for (const name of this.#packFilesIn(path)) wanted.add(posix.join(path, name));
      } else if (found?.isFile()) {
        bytes += found.size;
        if (found.size > LARGEST_FILE)
          throw new Error(`${path} is over ${LARGEST_FILE >> 20} MiB, the most for a pack's file`);
        if (bytes > LARGEST_PACK || files.size === MOST_FILES)
          throw new Error(`a pack has at most ${MOST_FILES} files and ${LARGEST_PACK >> 20} MiB`);
        const text = textOf(readFileSync(join(this.#root, path)), path);
        files.set(path, text);
        for (const name of referencesIn(text)) wanted.add(posix.join(posix.dirname(path), name));
      }
    }
    return files;
  }

  #packFilesIn(folder: string): string[] {
    return readdirSync(join(this.#root, folder), { withFileTypes: true })
      .filter((it) => !it.isDirectory() && isPackFile(it.name) && !/^\.|\.schema\.json$/i.test(it.name))
      .map((it) => it.name);
  }
}

function referencesIn(text: string): string[] {
  const lists = Array.from(text.replaceAll(/^[ \t]*#.*/gm, '').matchAll(REFERENCE), ([, list = '']) => list);
  const names = lists.flatMap((list) =>
    Array.from(list.matchAll(QUOTED), ([, one, other]) => one ?? other ?? ''),
  );
  return names.map((name) => name.replaceAll(/\\+/g, '/')).filter((name) => name !== '' && !isAbsolute(name));
}
