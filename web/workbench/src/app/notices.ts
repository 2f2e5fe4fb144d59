// Short messages over the page.

import { create } from 'zustand';

import { capitalised, messageOf } from '../common/words.js';

const SHOWN_FOR_MS = 6000;

export interface Notice {
  text: string;
  /** One that is stays until it is closed, or the next action is taken. */
  isError: boolean;
}

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export function dismiss(): void {
  useNotice.setState({ notice: null });
}

export function warn(text: string): void {
  useNotice.setState({ notice: { text: capitalised(text), isError: true } });
}

export function inform(text: string): void {
  const notice = { text, isError: false };
  useNotice.setState({ notice });
  setTimeout(
    () => {
      if (useNotice.getState().notice === notice) dismiss();
    },
    SHOWN_FOR_MS + 40 * text.length,
  );
}

/** Does something that the user asked for, and if it is refused says why. */
export function attempt(action: () => Promise<unknown>, lead = ''): void {
  dismiss();
  action().catch((error: unknown) => warn(lead + messageOf(error)));
}
