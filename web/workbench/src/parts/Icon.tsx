import type { ReactNode } from 'react';

const PATHS = {
  run: 'M6 4l10 6-10 6z',
  pause: 'M6 4h2v12H6zM12 4h2v12h-2z',
  close: 'M5 5l10 10M15 5L5 15',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  undo: 'M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8',
  light:
    'M10 6.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M10 1.5v2M10 16.5v2M1.5 10h2M16.5 10h2M4 4l1.4 1.4M14.6 14.6L16 16M4 16l1.4-1.4M14.6 5.4L16 4',
  dark: 'M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5z',
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} fill={name === 'run' || name === 'pause' ? 'currentColor' : 'none'} />
    </svg>
  );
}
