// A studio's own login, in front of the server. It alone holds the admin key, and hands each player a token.

import { type Admin, ServerError, type view } from 'fateloom/client';

/** Once you know who someone is, this is all that Fateloom needs. */
export async function admit(admin: Admin, id: string, name: string): Promise<view.Credentials> {
  const expires_in = 12 * 60 * 60;
  try {
    return await admin.issueToken({ character: id, expires_in });
  } catch (error) {
    if (!(error instanceof ServerError && error.code === 'character_not_found')) throw error;
    return admin.createCharacter({ id, name, expires_in, with: { money: 20 } });
  }
}

/** A stand-in for your accounts, kept in memory. A name's first password becomes its own. */
export class Accounts {
  readonly #byName = new Map<string, { id: string; proof: Promise<string> }>();

  /** The id of their character, if the password is right. */
  async check(name: string, password: string): Promise<string | undefined> {
    const id = this.#byName.get(name)?.id ?? crypto.randomUUID();
    const proof = derive(password, id);
    const account = this.#byName.get(name) ?? { id, proof };
    this.#byName.set(name, account);
    return (await account.proof) === (await proof) ? id : undefined;
  }
}

async function derive(password: string, salt: string): Promise<string> {
  const bytes = (text: string): BufferSource => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', bytes(password), 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: bytes(salt), iterations: 600_000 };
  return new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)).join();
}
