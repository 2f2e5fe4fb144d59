// What the service is handed: this object's SQLite, randomness and a log.

export class ObjectHost {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  sql(statement: string, values: SqlStorageValue[]): SqlStorageValue[][] {
    return Array.from(this.#ctx.storage.sql.exec(statement, ...values).raw());
  }

  random(bytes: Uint8Array): void {
    crypto.getRandomValues(bytes);
  }

  log(isWarning: boolean, message: string): void {
    console[isWarning ? 'warn' : 'log'](JSON.stringify({ world: this.#ctx.id.name, message }));
  }
}
