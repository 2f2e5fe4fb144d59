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
