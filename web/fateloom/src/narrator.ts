import { NarratorQueries } from './generated/queries.js';
import type { Beat } from './generated/view.js';

/** Tells what a world remembers, as prose. Each call reads the world as it is then. */
export class Narrator extends NarratorQueries {}

/** Gives each beat of the story once, as it finishes. After a rewind, what happens again is given again. */
export interface Feed {
  /** The beats that have finished since the last call. */
  take(): Beat[];
  /** Stops collecting. */
  close(): void;
}
