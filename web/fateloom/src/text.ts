import { bytes } from './arguments.js';
import { call } from './engine.js';
import { decode as rawDecode } from './generated/engine.js';

/**
 * The text of a file, read as a pack's files are: from UTF-8, UTF-16, Windows-1252 or Mac Roman, with every line ending
 * in `\n`. It throws for one that is damaged or is no text.
 */
export function decode(file: BufferSource): string {
  return call(() => rawDecode(bytes(file, 'file')));
}
