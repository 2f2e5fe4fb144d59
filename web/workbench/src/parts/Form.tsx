import type { ReactNode } from 'react';

/** What was typed into a form, by the names of its fields. */
export class Fields {
  readonly #data: FormData;

  constructor(
    readonly form: HTMLFormElement,
    submitter: HTMLElement | null,
  ) {
    this.#data = new FormData(form, submitter);
  }

  /** Undefined if it was left empty. */
  text(name: string): string | undefined {
    return this.all(name)[0]?.trim() || undefined;
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  all(name: string): string[] {
    return this.#data.getAll(name).filter((value) => typeof value === 'string');
  }
}

interface Props {
  submit: (fields: Fields) => void;
  className?: string;
  label?: string;
  children: ReactNode;
}

export function Form({ submit, className, label, children }: Props): ReactNode {
  return (
    <form
      className={className}
      aria-label={label}
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new Fields(event.currentTarget, event.nativeEvent.submitter));
      }}
    >
      {children}
    </form>
  );
}
