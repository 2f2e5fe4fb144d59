/**
 * Notes on a run, in order of time. A rewound world lives the same minutes again, so each is held once, and those ahead
 * of the present stay for when it is scrubbed forward.
 */
export class Track<Note extends { minute: number }> {
  #notes: Note[] = [];
  readonly #keys = new Set<string>();
  readonly #most: number;
  readonly #keyOf: (note: Note) => string;

  constructor(most: number, keyOf: (note: Note) => string) {
    this.#most = most;
    this.#keyOf = keyOf;
  }

  add(notes: Note[]): void {
    for (const note of notes) {
      const key = this.#keyOf(note);
      if (this.#keys.has(key)) continue;
      this.#keys.add(key);
      this.#notes.splice(this.#countBy(note.minute), 0, note);
    }
    this.#forget(this.#notes.splice(0, this.#notes.length - this.#most));
  }

  dropAfter(minute: number): void {
    this.#forget(this.#notes.splice(this.#countBy(minute)));
  }

  upTo(minute: number): Note[] {
    return this.#notes.slice(0, this.#countBy(minute));
  }

  #countBy(minute: number): number {
    return this.#notes.findLastIndex((note) => note.minute <= minute) + 1;
  }

  #forget(notes: Note[]): void {
    for (const note of notes) this.#keys.delete(this.#keyOf(note));
  }
}
