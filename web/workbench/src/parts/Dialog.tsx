import { type ReactNode, useEffect, useId, useRef } from 'react';

import { Icon } from './Icon.js';

interface Props {
  title: string;
  close: () => void;
  closeLabel?: string;
  className?: string;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, close, closeLabel = 'Close', className, children }: Props): ReactNode {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [dialog]);
  return (
    <dialog ref={dialog} onClose={close} aria-labelledby={heading} className={className}>
      <div className="heading">
        <h2 id={heading}>{title}</h2>
        <button className="icon" onClick={close} aria-label={closeLabel}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
