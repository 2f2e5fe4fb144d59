// What the page is told of the pack that it was opened for. The command and the page both import this.

/** A pack's files by path, and the file or folder that it starts from. */
export interface Files {
  entry: string;
  files: Record<string, string>;
}

export interface Project {
  /** What its work is stored under. */
  id: string;
  /** What another pack would `include` it as. */
  name: string;
  /** Its files on disk. Null for a bundled pack. */
  folder: Files | null;
}

/** A file to be written to the project's folder. */
export interface Edit {
  path: string;
  /** The text that the edit began from, or null for a new file. */
  was: string | null;
  text: string;
}

export const isPackFile = (path: string): boolean => /\.(toml|json)$/i.test(path);
export const isPackOrTable = (path: string): boolean => /\.(toml|json|csv|tsv|md|txt)$/i.test(path);

/** The engine's limits. */
export const LARGEST_FILE = 16 << 20;
export const LARGEST_PACK = 64 << 20;
export const MOST_FILES = 1000;

/** Characters that stand where no writer would put them. The engine tells Mac Roman from Windows-1252 by the same. */
const ODDITIES =
  /[\x80-\x9fŸ]|[ÐÑ](?!\p{Cased})|(?<=\p{Lowercase})(?!\p{ASCII})\p{Uppercase}|(?<=\p{Cased})[^\p{ASCII}\p{Cased}’–—…•·\xa0](?=\p{Cased})/gu;

/** The text of a file in UTF-8, UTF-16, Windows-1252 or Mac Roman. */
export function decode(bytes: Uint8Array, path: string): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    // As the engine does. Taking damaged UTF-8 for Windows-1252 would garble every accent in it.
    const text = new TextDecoder('utf-8').decode(bytes);
    const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    if (countOf(/[^\p{ASCII}\ufffd]/gu) >= countOf(/\ufffd/g)) {
      const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
      throw new Error(`${path}: line ${line} is not valid UTF-8, unlike the rest; save it again as UTF-8`, {
        cause,
      });
    }
    // Unless it streams, Node takes this for Latin-1 and loses the curly quotes.
    const windows = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    const mac = new TextDecoder('macintosh').decode(bytes);
    const odder = windows.split(ODDITIES).length - mac.split(ODDITIES).length;
    return !mac.includes('\r\n') && (odder > 0 || (odder === 0 && mac.includes('\r'))) ? mac : windows;
  }
}
