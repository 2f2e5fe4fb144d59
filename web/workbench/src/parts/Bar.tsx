import type { ReactNode } from 'react';

interface Props {
  label: ReactNode;
  /** From 0 to 1, or if it is `centred` from −1 to 1. */
  share: number;
  /** The value, in words or figures. */
  text: string;
  centred?: boolean;
  tone?: 'good' | 'bad' | 'faint';
}

/** A labelled bar. The text beside it says all that the bar does. */
export function Bar({ label, share, text, centred = false, tone }: Props): ReactNode {
  const length = Math.min(1, Math.abs(share)) * (centred ? 50 : 100);
  const start = centred ? 50 - (share < 0 ? length : 0) : 0;
  return (
    <span className="bar">
      <span>{label}</span>
      <span className={centred ? 'track centred' : 'track'} aria-hidden="true">
        <i
          className={tone ?? (centred && share < 0 ? 'bad' : '')}
          style={{ left: `${start}%`, width: `${length}%` }}
        />
      </span>
      <span className="figure">{text}</span>
    </span>
  );
}
