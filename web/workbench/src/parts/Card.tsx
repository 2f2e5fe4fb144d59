import { type ReactNode, useId, useState } from 'react';

interface Props {
  title: string;
  /** Shown beside the title. */
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, tools, className = '', children }: Props): ReactNode {
  const heading = useId();
  return (
    <section className={`card ${className}`} aria-labelledby={heading}>
      <div className="heading">
        <h2 id={heading}>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

interface ListProps {
  /** What to say if there are no items. */
  empty: string;
  /** How many to show until all are asked for. */
  first?: number;
  className?: string;
  children: ReactNode[];
}

export function List({ empty, first = Infinity, className = '', children }: ListProps): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (children.length === 0) return <p className="quiet">{empty}</p>;
  return (
    <>
      <ul className={`list ${className}`}>{isWhole ? children : children.slice(0, first)}</ul>
      {children.length > first && (
        <button className="link more" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${children.length}`}
        </button>
      )}
    </>
  );
}

/** In place of a view whose answer has not come, or was an error. */
export function Pending({ error }: { error: string | undefined }): ReactNode {
  return error ? (
    <p className="error" role="alert">
      {error}
    </p>
  ) : (
    <p className="quiet">One moment…</p>
  );
}
