// Where in the app the page is. It lies in the address, so Back and a reload both work.

import { useSyncExternalStore } from 'react';

export const VIEWS = ['town', 'person', 'society', 'tuning', 'pack', 'table', 'play'] as const;
export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  /** Such as `person` or `rumor`. */
  asked: URLSearchParams;
}

export function href(view: View, asked: Record<string, string> = {}): string {
  return `#/${view}?${new URLSearchParams(asked).toString()}`.replace(/\?$/, '');
}

export function go(view: View, asked?: Record<string, string>): void {
  location.hash = href(view, asked);
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Route {
  const [path, query] = useSyncExternalStore(subscribe, () => location.hash).split('?');
  return { view: VIEWS.find((view) => path === `#/${view}`) ?? 'town', asked: new URLSearchParams(query) };
}
