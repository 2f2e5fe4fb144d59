import { useState } from 'react';

import { capitalised, messageOf } from '../common/words.js';

export interface Action {
  run: (action: () => Promise<unknown>) => void;
  isBusy: boolean;
  error: string | null;
}

/** For a form that shows beside itself why it was refused. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, error: null });
  function run(action: () => Promise<unknown>): void {
    setState({ isBusy: true, error: null });
    action().then(
      () => setState({ isBusy: false, error: null }),
      (error: unknown) => setState({ isBusy: false, error: capitalised(messageOf(error)) }),
    );
  }
  return { ...state, run };
}
