import type { input } from 'fateloom';

/** The table's world keeps the party's sheets under this key, so that they are saved and undone with the rest. */
export const PARTY = 'party';

export interface Member {
  id: string;
  sheet: input.SheetSpec;
}
